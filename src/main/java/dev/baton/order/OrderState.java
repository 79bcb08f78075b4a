package dev.baton.order;

import dev.baton.core.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where an order stands. Each status has one deadline, which the diagram's timers read from here.
 *
 * @param courierId who holds the order, or held it when it ended
 * @param since when the current wait began
 */
public record OrderState(
        OrderStatus status,
        @Nullable Id courierId,
        Instant since,
        @Nullable Instant deadline) {}
