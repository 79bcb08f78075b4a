package dev.baton.order;

import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Who ended an order, and why. Its parties see both. */
public record Ending(
        @Schema(description = "The role of whoever ended the order, or SYSTEM")
        String endedBy,

        @Schema(description = "What they typed, or a code such as UNPAID or NOBODY_CAME") @Nullable String endReason) {}
