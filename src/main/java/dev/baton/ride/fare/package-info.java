/** The tariff, and the fare as a pure function of it. */
@NullMarked
package dev.baton.ride.fare;

import org.jspecify.annotations.NullMarked;
