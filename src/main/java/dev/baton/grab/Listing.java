package dev.baton.grab;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import org.jspecify.annotations.Nullable;

/** An order as couriers see it before one of them has it: nothing personal, and nothing that a customer typed. */
public record Listing(
        OrderNo orderNo,
        ServiceRange range,
        Sentence summary,
        @Nullable Fen earning) {}
