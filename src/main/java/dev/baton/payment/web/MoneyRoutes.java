package dev.baton.payment.web;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.http.Allowed;
import dev.baton.order.Orders;
import dev.baton.payment.Payments;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Money")
class MoneyRoutes {

    private final Orders orders;
    private final Payments payments;

    MoneyRoutes(Orders orders, Payments payments) {
        this.orders = orders;
        this.payments = payments;
    }

    @GetMapping("/orders/{orderNo}/money")
    @Allowed({Role.CUSTOMER, Role.DISPATCHER})
    @Operation(summary = "An order's payments and refunds")
    Payments.Money getMoney(Caller caller, @PathVariable OrderNo orderNo) {
        return payments.of(orders.getFor(caller, orderNo));
    }
}
