package dev.baton.order;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the view of an order needs from its event log. {@code ending} is null while the order is open. */
public record LogSummary(List<Stage> stages, @Nullable Ending ending, History history) {

    /** When an order came to a status. For a scan that was uploaded late, this is the time of the scan. */
    public record Stage(OrderStatus status, Instant at) {}
}
