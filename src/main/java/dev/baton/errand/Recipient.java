package dev.baton.errand;

import dev.baton.core.Phone;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

public record Recipient(
        @NotNull @Size(min = 1, max = 64) String name,
        @NotNull Phone phone,
        @Nullable @Size(max = 64) String room) {}
