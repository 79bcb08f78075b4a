/** Designated-driver rides, from ordering to paying the driver. */
@NullMarked
package dev.baton.ride;

import org.jspecify.annotations.NullMarked;
