package dev.baton.grab;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * How long each stage of a grab lasts, and how far it reaches.
 *
 * @param releasesADay how many orders a courier may give back or let lapse in 24 hours, or 0 for any number
 */
@ConfigurationProperties("baton.grab")
public record GrabLimits(
        Duration preferredFor,
        Duration nearbyFor,
        Duration poolFor,
        Duration claimLease,
        Duration claimOverdueAfter,
        int nearbyMeters,
        int poolMeters,
        Duration positionFreshFor,
        int releasesADay) {}
