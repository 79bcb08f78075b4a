/** Where a driver has been, and how far that was. */
@NullMarked
package dev.baton.ride.track;

import org.jspecify.annotations.NullMarked;
