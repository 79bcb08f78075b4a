package dev.baton.platform.idempotency;

import dev.baton.core.Caller;

/** A caller's {@code Idempotency-Key}, with the method and path it came with. */
public record RequestKey(Caller caller, String key, String route) {}
