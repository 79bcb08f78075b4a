package dev.baton.order.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Bilingual;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where an order stands after a message, and what its sender may send next. */
public record Answer(
        OrderNo orderNo,
        OrderStatus status,
        boolean duplicate,
        @Nullable Id courierId,
        List<String> allowedMessages,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Bilingual detail) {

    static Answer of(Order order, boolean duplicate, List<String> allowed, @Nullable Bilingual detail) {
        return new Answer(order.no(), order.status(), duplicate, order.courierId(), allowed, detail);
    }

    /** The order as it was when its courier gave it back. They may not see what has happened to it since. */
    static Answer toFormerCourier(Order order) {
        OrderStatus released = order.kind() == OrderKind.RIDE ? OrderStatus.DISPATCHING : OrderStatus.PAID;
        return new Answer(
                order.no(),
                released,
                true,
                null,
                List.of(),
                new Bilingual("您已退回该订单", "You have given this order back"));
    }
}
