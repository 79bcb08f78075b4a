/** The routes of rides and their tariff. */
@NullMarked
package dev.baton.ride.web;

import org.jspecify.annotations.NullMarked;
