/** What each caller may read of rides. */
@NullMarked
package dev.baton.ride.view;

import org.jspecify.annotations.NullMarked;
