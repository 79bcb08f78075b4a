/** Designated-driver rides, from the call to the driver's earning. */
@NullMarked
package dev.baton.ride;

import org.jspecify.annotations.NullMarked;
