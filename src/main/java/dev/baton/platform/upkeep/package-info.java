/** Removes what has served its purpose, and erases recipients' details. */
@NullMarked
package dev.baton.platform.upkeep;

import org.jspecify.annotations.NullMarked;
