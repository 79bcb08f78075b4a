/** Deletes expired data and erases recipients' personal details. */
@NullMarked
package dev.baton.platform.upkeep;

import org.jspecify.annotations.NullMarked;
