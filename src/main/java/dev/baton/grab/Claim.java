package dev.baton.grab;

import dev.baton.core.Id;

/** A courier's bid for an order, or a dispatcher's choice of one. */
public record Claim(Id courierId, boolean byDispatcher) {}
