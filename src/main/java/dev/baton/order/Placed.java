package dev.baton.order;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fields;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.core.Sentence;
import org.jspecify.annotations.Nullable;

/** The answer to placing an order: the order as it stands now, and whether the request had been made before. */
public record Placed<V>(
        @JsonUnwrapped V order,
        boolean duplicate,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Sentence detail) {

    private static final Sentence BEFORE = new Sentence("该订单已提交过", "This order has been placed already");

    public static <V> Placed<V> of(V order, boolean duplicate) {
        return new Placed<>(order, duplicate, duplicate ? BEFORE : null);
    }

    /** Whose order it will be. Only an admin places one for someone else, or chooses its number. */
    public static Id customer(Caller caller, @Nullable Id named, @Nullable OrderNo chosen) {
        if (caller.role() == Role.ADMIN) {
            if (named == null) {
                throw Refusal.invalid("customerId", Fields.REQUIRED);
            }
            return named;
        }
        if (chosen != null || (named != null && !named.equals(caller.subject()))) {
            throw Code.FORBIDDEN.because(
                    "只有管理员可以指定 customerId 或 orderNo", "Only an admin may give customerId or orderNo");
        }
        return caller.subject();
    }
}
