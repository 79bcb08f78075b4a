/** Removes what has served its purpose, and erases recipients' details. */
@NullMarked
package dev.baton.upkeep;

import org.jspecify.annotations.NullMarked;
