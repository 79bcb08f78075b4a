package dev.baton.grab;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/** How long each stage of a grab lasts, and how far it reaches. */
@ConfigurationProperties("baton.grab")
public record GrabLimits(
        Duration preferredFor,
        Duration nearbyFor,
        Duration poolFor,
        Duration claimLease,
        Duration claimOverdueAfter,
        int nearbyMeters,
        int poolMeters,
        Duration positionFreshFor) {}
