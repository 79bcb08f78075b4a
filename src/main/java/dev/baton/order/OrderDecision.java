package dev.baton.order;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.platform.engine.task.Decision;

/**
 * A dispatcher's decision about an order, as it enters the event log.
 *
 * @param details the JSON of the amounts and the liable party, if the outcome takes any
 */
public record OrderDecision(
        String name, String reason, @JsonIgnore String details) implements OrderMessage {

    public OrderDecision(String name, String reason) {
        this(name, reason, Decision.NO_DETAILS);
    }

    public static OrderDecision of(Decision decision) {
        return new OrderDecision(decision.outcome(), decision.reason(), decision.details());
    }
}
