/** What each step does to a ride, as plain functions. Nothing here reads or writes the database. */
@NullMarked
package dev.baton.ride.rules;

import org.jspecify.annotations.NullMarked;
