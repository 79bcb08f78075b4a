package dev.baton.platform.outbox;

import java.util.UUID;

/**
 * A message being sent from the outbox.
 *
 * @param id the same on every attempt; receivers deduplicate on it
 * @param channel selects the {@link Transport} that sends it
 * @param address the destination within that channel
 * @param attempts how many attempts have started, including the current one
 */
public record OutboxMessage(UUID id, String channel, String address, String type, String body, int attempts) {}
