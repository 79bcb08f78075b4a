package dev.baton.order;

import dev.baton.core.TypedInput;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A message that an operator has drawn. It only says that the step is done. */
public record OwnMessage(
        @NotNull @Size(max = 64) String name,
        @Nullable @Size(max = MAX_TEXT) String note,
        @Nullable @Size(max = MAX_TEXT) String reason,
        @Nullable Instant occurredAt)
        implements OrderMessage {
    public OwnMessage {
        name = TypedInput.fold(name);
    }
}
