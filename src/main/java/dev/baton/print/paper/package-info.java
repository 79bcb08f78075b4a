/** A ticket's layout, and its form for each kind of printer. */
@NullMarked
package dev.baton.print.paper;

import org.jspecify.annotations.NullMarked;
