package dev.baton.order.command;

import dev.baton.core.Refusal;
import dev.baton.order.Step;
import org.jspecify.annotations.Nullable;

/**
 * What Baton does before it checks whether a message is allowed. It is committed even if the message is then refused.
 *
 * @param first a step of Baton's own, such as giving a late rider the order back
 * @param refusal null if the message goes on
 */
public record Detour(@Nullable Step<?> first, @Nullable Refusal refusal) {}
