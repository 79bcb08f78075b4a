package dev.baton.notification.webhook;

import java.time.Instant;

/** What the operator's systems receive, as a webhook or from the broker. */
public record EventEnvelope(String type, Instant timestamp, Object data) {}
