package dev.baton.desk.order;

import dev.baton.core.Id;
import dev.baton.money.settlement.Funds;
import dev.baton.order.Order;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.customer.Customers;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.engine.console.StaffDirectory;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Names the people of an order, and those among them whom a dispatcher can make liable. */
@Component
public class OrderParties {

    @Schema(name = "OrderAssignee")
    public record Assignee(Id id, String name) {}

    /** {@code liableCourierId} is the assignee whom "liable: COURIER" means unless another is chosen. */
    public record Parties(
            Customers.Customer customer,
            List<Assignee> assignees,
            @Nullable Id liableCourierId,
            @Nullable String merchantName) {}

    private final Couriers couriers;
    private final Merchants merchants;
    private final StaffDirectory staff;
    private final Customers customers;

    OrderParties(Couriers couriers, Merchants merchants, StaffDirectory staff, Customers customers) {
        this.couriers = couriers;
        this.merchants = merchants;
        this.staff = staff;
        this.customers = customers;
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

    Parties of(Funds funds) {
        Order order = funds.order();
        return new Parties(
                customers.get(order.customerId()),
                funds.couriers().stream()
                        .map(id ->
                                new Assignee(id, couriers.find(id).orElseThrow().name()))
                        .toList(),
                funds.courierAtFault(),
                order.merchantId() == null
                        ? null
                        : merchants.get(order.merchantId()).name());
    }
}
