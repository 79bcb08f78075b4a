package dev.baton.money.payment.web;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.money.payment.DispatcherRefunds;
import dev.baton.money.payment.Payments;
import dev.baton.order.Orders;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.idempotency.RequestKey;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Money")
class MoneyRoutes {

    private final Orders orders;
    private final Payments payments;

    private final DispatcherRefunds refunds;

    MoneyRoutes(Orders orders, Payments payments, DispatcherRefunds refunds) {
        this.refunds = refunds;
        this.orders = orders;
        this.payments = payments;
    }

    @GetMapping("/orders/{orderNo}/money")
    @Allowed({Role.CUSTOMER, Role.DISPATCHER})
    @Operation(summary = "An order's payments and refunds")
    Payments.Money getMoney(Caller caller, @PathVariable OrderNo orderNo) {
        return payments.of(orders.getFor(caller, orderNo));
    }

    @PostMapping("/orders/{orderNo}/refunds")
    @Allowed(Role.DISPATCHER)
    @Operation(
            summary = "Refund a part or all of what was paid",
            description = "It may make the liable party's wallet negative.")
    @ApiResponse(responseCode = "201", description = "Ordered")
    @ApiResponse(responseCode = "200", description = "Ordered before, under this key")
    ResponseEntity<DispatcherRefunds.Ordered> orderRefund(
            RequestKey key, @PathVariable OrderNo orderNo, @Valid @RequestBody DispatcherRefunds.NewRefund request) {
        DispatcherRefunds.Ordered ordered = refunds.order(key, orderNo, request);
        return Routes.created(ordered, ordered.duplicate(), "/orders/" + orderNo + "/money");
    }
}
