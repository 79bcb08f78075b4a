package dev.baton.order;

/** A dispatcher's decision about an order, as it enters the event log. */
public record OrderDecision(String name, String reason) implements OrderMessage {}
