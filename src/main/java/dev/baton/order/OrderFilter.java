package dev.baton.order;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a caller's orders a list shows. */
public record OrderFilter(
        @Schema(description = "Only these statuses, comma separated", example = "PAID,ACCEPTED") @Nullable String status,

        @Schema(description = "Only open orders, or with false only ended ones") @Nullable Boolean open) {

    /**
     * The statuses are in the text, so that PostgreSQL finds a rider's few open orders without reading all their old
     * ones.
     */
    public String condition() {
        List<OrderStatus> chosen = statuses();
        return chosen == null ? "true" : "status in " + OrderStatus.sqlList(chosen::contains);
    }

    /** Null if no filter was given. */
    private @Nullable List<OrderStatus> statuses() {
        if (status == null && open == null) {
            return null;
        }
        List<OrderStatus> named = Stream.of(
                        TypedInput.fold(requireNonNullElse(status, "")).split("[,、]", -1))
                .filter(name -> !name.isEmpty())
                .map(OrderFilter::named)
                .toList();
        return Stream.of(OrderStatus.values())
                .filter(each -> named.isEmpty() || named.contains(each))
                .filter(each -> open == null || open != each.isFinal())
                .toList();
    }

    private static OrderStatus named(String name) {
        List<String> known = Stream.of(OrderStatus.values()).map(Enum::name).toList();
        if (!known.contains(name)) {
            throw Refusal.invalid("status", Fields.oneOf(known));
        }
        return OrderStatus.valueOf(name);
    }
}
