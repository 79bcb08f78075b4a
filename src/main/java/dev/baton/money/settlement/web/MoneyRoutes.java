package dev.baton.money.settlement.web;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.money.payment.charge.OfferedCharges;
import dev.baton.money.payment.charge.Waivers;
import dev.baton.money.settlement.DispatcherRefunds;
import dev.baton.money.settlement.OrderMoney;
import dev.baton.money.settlement.Ruling;
import dev.baton.order.OrderTable;
import dev.baton.order.command.OrderVersions;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.idempotency.RequestKey;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Money")
record MoneyRoutes(
        OrderTable orders, DispatcherRefunds refunds, OrderMoney money, OfferedCharges offered, Waivers waivers) {

    @GetMapping("/orders/{orderNo}/money")
    @Allowed({Role.CUSTOMER, Role.DISPATCHER})
    @Operation(summary = "An order's payments, refunds and charges")
    OrderMoney.Money getMoney(Caller caller, @PathVariable OrderNo orderNo) {
        return money.of(orders.getFor(caller, orderNo), caller);
    }

    @GetMapping("/orders/{orderNo}/settlement-preview")
    @Allowed(Role.DISPATCHER)
    @Operation(
            summary = "What each party would get",
            description =
                    "For FAIL with `failing=true`, for CANCEL with `cancelling=true`, otherwise for UPHOLD or a refund. It changes nothing.")
    OrderMoney.Preview previewSettlement(
            Caller caller,
            @PathVariable OrderNo orderNo,
            @Valid @ParameterObject Ruling ruling,
            @RequestParam(defaultValue = "false") boolean failing,
            @RequestParam(defaultValue = "false") boolean cancelling) {
        OrderMoney.Occasion ending = cancelling ? OrderMoney.Occasion.CANCELLATION : OrderMoney.Occasion.FAILURE;
        return money.preview(
                orders.get(orderNo), caller, ruling, failing || cancelling ? ending : OrderMoney.Occasion.AMENDMENT);
    }

    @PostMapping("/orders/{orderNo}/charges")
    @Allowed(Role.CUSTOMER)
    @Operation(
            summary = "Add a tip, or money for a purchase's goods",
            description = "Pay it like the order, with its `chargeNo`.")
    @ApiResponse(responseCode = "201", description = "Raised")
    @ApiResponse(responseCode = "200", description = "Raised before, under this key")
    ResponseEntity<OfferedCharges.RaisedCharge> raiseCharge(
            RequestKey key, @PathVariable OrderNo orderNo, @Valid @RequestBody OfferedCharges.NewCharge request) {
        OfferedCharges.RaisedCharge raised = offered.add(key, orderNo, request);
        return Routes.created(raised, raised.duplicate(), "/orders/" + orderNo + "/money");
    }

    @PostMapping("/orders/{orderNo}/waivers")
    @Allowed(Role.DISPATCHER)
    @Operation(
            summary = "Forgive what the customer owes on this order",
            description = "A written-off fare, a cancellation fee or goods. The courier does not get it.")
    Waivers.Waived waiveDebt(
            RequestKey key,
            @PathVariable OrderNo orderNo,
            @Valid @RequestBody Waivers.NewWaiver request,
            @Parameter(description = OrderVersions.ABOUT) @RequestParam(required = false) @Nullable Integer version) {
        return waivers.waive(key, orderNo, request, version);
    }

    @PostMapping("/orders/{orderNo}/refunds")
    @Allowed(Role.DISPATCHER)
    @Operation(
            summary = "Refund a part or all of what was paid",
            description = "It may make the liable party's wallet negative.")
    @ApiResponse(responseCode = "201", description = "Ordered")
    @ApiResponse(responseCode = "200", description = "Ordered before, under this key")
    ResponseEntity<DispatcherRefunds.Ordered> orderRefund(
            RequestKey key,
            @PathVariable OrderNo orderNo,
            @Valid @RequestBody DispatcherRefunds.NewRefund request,
            @Parameter(description = OrderVersions.ABOUT) @RequestParam(required = false) @Nullable Integer version) {
        DispatcherRefunds.Ordered ordered = refunds.order(key, orderNo, request, version);
        return Routes.created(ordered, ordered.duplicate(), "/orders/" + orderNo + "/money");
    }
}
