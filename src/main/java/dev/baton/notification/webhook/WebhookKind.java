package dev.baton.notification.webhook;

import java.util.List;

/** Webhooks that carry the same record as their {@code data}. Whoever publishes them declares this as a bean. */
public record WebhookKind(String name, String summary, List<String> types, Class<?> data) {}
