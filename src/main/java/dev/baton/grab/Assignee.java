package dev.baton.grab;

import dev.baton.core.Id;

/** Who is to get an order: by their own bid, or by a dispatcher's choice. */
public record Assignee(Id courierId, boolean byDispatcher) {}
