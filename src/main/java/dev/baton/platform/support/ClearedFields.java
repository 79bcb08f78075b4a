package dev.baton.platform.support;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields that a PUT empties. It must name them in {@code clear}, since a blank or null field keeps its value. */
public record ClearedFields(List<String> fields) {
    public static final int MOST = 10;

    public static ClearedFields of(@Nullable List<String> sent, String... clearable) {
        return new ClearedFields(requireNonNullElse(sent, List.<String>of()).stream()
                .map(typed -> Stream.of(clearable)
                        .filter(field -> TypedInput.same(field, typed))
                        .findAny()
                        .orElseThrow(() -> Refusal.invalid("clear", Fields.oneOf(List.of(clearable)))))
                .toList());
    }

    /** The value sent, or else the stored one unless it is cleared. */
    public <T> @Nullable T valueOf(String field, @Nullable T sent, Optional<T> stored) {
        if (!fields.contains(field)) {
            return sent != null ? sent : stored.orElse(null);
        }
        if (sent != null) {
            throw Refusal.invalid(field, "不能既填写又清空", "cannot be both given and cleared");
        }
        return null;
    }
}
