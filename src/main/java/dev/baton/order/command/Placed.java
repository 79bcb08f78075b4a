package dev.baton.order.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Bilingual;
import org.jspecify.annotations.Nullable;

/** The answer to placing an order: the order as it stands now, and whether the request had been made before. */
public record Placed<V>(
        @JsonUnwrapped V order,
        boolean duplicate,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Bilingual detail) {

    private static final Bilingual BEFORE = new Bilingual("该订单已提交过", "This order has been placed already");

    static <V> Placed<V> of(V order, boolean duplicate) {
        return new Placed<>(order, duplicate, duplicate ? BEFORE : null);
    }
}
