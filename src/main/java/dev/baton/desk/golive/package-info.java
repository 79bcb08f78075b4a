/** What is still to do before real orders. */
@NullMarked
package dev.baton.desk.golive;

import org.jspecify.annotations.NullMarked;
