package dev.baton.order.web;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.order.command.RefusalLog;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/orders/{orderNo}")
@Tag(name = "Orders")
record OrderRoutes(OrderTable orders, EventLog events, RefusalLog refusals) {

    @GetMapping("/events")
    @Allowed({})
    @Operation(
            summary = "What happened to an order, oldest first",
            description = "For its parties and staff. A typed reason or note is shown to staff and its author only.")
    Page<EventLog.OrderEvent> listEvents(Caller caller, @PathVariable OrderNo orderNo, Paging paging) {
        Order order = orders.getFor(caller, orderNo);
        return events.of(order.no(), paging).map(event -> event.shownTo(caller, order));
    }

    @GetMapping("/refusals")
    @Allowed(Role.DISPATCHER)
    @Operation(summary = "What was turned away, oldest first")
    Page<RefusalLog.RefusedMessage> listRefusals(@PathVariable OrderNo orderNo, Paging paging) {
        return refusals.of(orders.get(orderNo).no(), paging);
    }
}
