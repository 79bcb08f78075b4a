package dev.baton.desk;

import dev.baton.core.Id;
import dev.baton.money.settlement.Liabilities;
import dev.baton.order.CourierRules;
import dev.baton.order.Order;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.engine.console.StaffDirectory;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Names the people of an order, and those among them whom a dispatcher can make liable. */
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
    private final StaffDirectory staff;

    OrderParties(
            CourierRules assignments,
            Couriers couriers,
            Merchants merchants,
            Liabilities liabilities,
            StaffDirectory staff) {
        this.assignments = assignments;
        this.couriers = couriers;
        this.merchants = merchants;
        this.liabilities = liabilities;
        this.staff = staff;
    }

    /** The name of an actor such as COURIER:9003. A customer has none. */
    @Nullable String nameOf(String actor) {
        String[] parts = actor.split(":", 2);
        return switch (parts[0]) {
            case "COURIER" -> couriers.find(new Id(parts[1])).map(Courier::name).orElse(null);
            case "MERCHANT" ->
                merchants.find(new Id(parts[1])).map(Merchant::name).orElse(null);
            case "DISPATCHER", "ADMIN" -> staff.nameOf(new Id(parts[1]));
            default -> null;
        };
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
