package dev.baton.platform.support;

import dev.baton.core.Bilingual;
import dev.baton.core.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks for required and optional request fields. They implement the rule of every PUT: an omitted field keeps its
 * stored value.
 */
public final class Fields {

    public static final Bilingual REQUIRED = new Bilingual("必须填写", "is required");

    private Fields() {}

    public static Bilingual oneOf(List<String> names) {
        return new Bilingual("须为以下之一：%s", "must be one of: %s").with(String.join(", ", names));
    }

    /** Refuses the request if the field is missing. For fields that only some requests need. */
    public static <T> T required(String field, @Nullable T sent) {
        return required(field, sent, Optional.<T>empty(), stored -> stored);
    }

    /** Returns the value sent, or else the stored one. If there is neither, throws a refusal that names the field. */
    public static <S, T> T required(String field, @Nullable T sent, Optional<S> stored, Function<S, T> getter) {
        return sent != null ? sent : stored.map(getter).orElseThrow(() -> Refusal.invalid(field, REQUIRED));
    }

    /** Returns the value sent, or else the stored one, or else the default. */
    public static <S, T> T optional(@Nullable T sent, Optional<S> stored, Function<S, T> getter, T byDefault) {
        return sent != null ? sent : stored.map(getter).orElse(byDefault);
    }
}
