package dev.baton.desk;

import dev.baton.core.Id;
import dev.baton.money.settlement.Liabilities;
import dev.baton.order.CourierRules;
import dev.baton.order.Order;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.merchant.Merchants;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Names those whom a dispatcher can make liable for an order. */
@Component
public class OrderParties {

    public record Holder(Id id, String name) {}

    /** {@code liableCourierId} is the holder whom "liable: COURIER" means unless another is chosen. */
    public record Parties(
            List<Holder> holders,
            @Nullable Id liableCourierId,
            @Nullable String merchantName) {}

    private final CourierRules assignments;
    private final Couriers couriers;
    private final Merchants merchants;
    private final Liabilities liabilities;

    OrderParties(CourierRules assignments, Couriers couriers, Merchants merchants, Liabilities liabilities) {
        this.assignments = assignments;
        this.couriers = couriers;
        this.merchants = merchants;
        this.liabilities = liabilities;
    }

    Parties of(Order order) {
        return new Parties(
                assignments.holdersOf(order.no()).stream()
                        .map(id ->
                                new Holder(id, couriers.find(id).orElseThrow().name()))
                        .toList(),
                liabilities.courierAtFault(order).orElse(null),
                order.merchantId() == null
                        ? null
                        : merchants.get(order.merchantId()).name());
    }
}
