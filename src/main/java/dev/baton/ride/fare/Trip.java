package dev.baton.ride.fare;

import dev.baton.core.Fen;
import java.time.Duration;
import java.time.LocalTime;

/**
 * What a fare depends on.
 *
 * @param start on the business zone's clock
 * @param waited the free wait included
 * @param extras tolls and parking
 */
public record Trip(LocalTime start, int meters, Duration waited, Fen extras) {}
