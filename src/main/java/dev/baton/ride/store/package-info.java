/** A ride's table, and the writer that stores what a rule has decided. */
@NullMarked
package dev.baton.ride.store;

import org.jspecify.annotations.NullMarked;
