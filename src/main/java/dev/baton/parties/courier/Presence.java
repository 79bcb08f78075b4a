package dev.baton.parties.courier;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;

@Schema(example = "{\"online\": true}")
public record Presence(
        @Nullable Boolean online, @Nullable @Valid Position position) {}
