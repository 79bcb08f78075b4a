package dev.baton.platform.outbox;

import java.util.UUID;

/**
 * A message on its way out.
 *
 * @param id the same on every attempt; receivers deduplicate on it
 * @param channel which {@link Transport} takes it
 * @param address whom that carrier takes it to
 * @param attempts how many were begun, the current one included
 */
public record OutboxMessage(UUID id, String channel, String address, String type, String body, int attempts) {}
