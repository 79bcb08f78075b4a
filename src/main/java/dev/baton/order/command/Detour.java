package dev.baton.order.command;

import dev.baton.core.Refusal;
import dev.baton.order.Step;
import org.jspecify.annotations.Nullable;

/**
 * What Baton does about a message before admitting it. It stands even if the message is then not admitted.
 *
 * @param first a step of Baton's own, such as giving a late rider the order back
 * @param refusal null if the message goes on
 */
public record Detour(@Nullable Step<?> first, @Nullable Refusal refusal) {}
