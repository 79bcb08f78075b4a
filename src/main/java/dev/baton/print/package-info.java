/** Tickets, and the tasks that put each on paper once. */
@NullMarked
package dev.baton.print;

import org.jspecify.annotations.NullMarked;
