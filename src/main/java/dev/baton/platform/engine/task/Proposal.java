package dev.baton.platform.engine.task;

import com.fasterxml.jackson.annotation.JsonRawValue;

/**
 * What a dispatcher would have decided, had it been within their limits.
 *
 * @param by their name
 * @param details the decision's amounts and liable party, as JSON
 */
public record Proposal(
        String by,
        String outcome,
        String reason,
        @JsonRawValue String details) {}
