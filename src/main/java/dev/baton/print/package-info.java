/** Tickets, and the print tasks that print each of them once. */
@NullMarked
package dev.baton.print;

import org.jspecify.annotations.NullMarked;
