package dev.baton.app;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.errand.view.ErrandView;
import dev.baton.errand.view.ErrandViews;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.ChargeTable;
import dev.baton.order.Order;
import dev.baton.order.OrderFilter;
import dev.baton.order.OrderTable;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.print.request.PrintRequests;
import dev.baton.ride.view.RideViews;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** A person's errands and rides in one list. */
@Service
public class OwnOrders {
    /** It has either an errand or a ride. */
    public record OwnOrder(
            OrderNo orderNo,
            @Nullable ErrandView errand,
            RideViews.@Nullable RideView ride,

            @Schema(description = "What its customer still has to pay, beside the order's own amount. Empty for others")
            List<Charge> dueCharges,

            @Schema(description = "The latest on each printer, for its merchant. Empty for others")
            List<PrintRequests.OrderTicket> tickets) {}

    private record Row(long position, Order order) {}

    private final Jdbc jdbc;
    private final ErrandViews errands;
    private final RideViews rides;
    private final ChargeTable charges;
    private final PrintRequests tickets;
    private final BusinessZone zone;

    OwnOrders(
            Jdbc jdbc,
            ErrandViews errands,
            RideViews rides,
            ChargeTable charges,
            PrintRequests tickets,
            BusinessZone zone) {
        this.jdbc = jdbc;
        this.errands = errands;
        this.rides = rides;
        this.charges = charges;
        this.tickets = tickets;
        this.zone = zone;
    }

    /** Newest first. The days are those on which the orders were placed. */
    public Page<OwnOrder> of(
            Caller caller, OrderFilter filter, @Nullable LocalDate from, @Nullable LocalDate to, Paging paging) {
        return jdbc.where("select * from orders")
                .and(caller.role().name() + "_id = ?", caller.subject())
                .and(filter.condition())
                .and("created_at >= ?", zone.startOf(from))
                .and("created_at < ?", zone.endOf(to))
                .and("position < ?", paging.beforeNumber())
                .then("order by position desc")
                .page(
                        paging,
                        (row, n) -> new Row(row.getLong("position"), OrderTable.ORDER.mapRow(row, n)),
                        Row::position)
                .map(Row::order)
                .mapAll(orders -> show(caller, orders));
    }

    public OwnOrder one(Caller caller, Order order) {
        return show(caller, List.of(order)).get(0);
    }

    private List<OwnOrder> show(Caller caller, List<Order> orders) {
        Map<OrderNo, ErrandView> asErrands = errands.showListed(caller, orders).stream()
                .collect(Collectors.toMap(ErrandView::orderNo, view -> view));
        Map<OrderNo, RideViews.RideView> asRides = rides.showListed(caller, orders).stream()
                .collect(Collectors.toMap(RideViews.RideView::orderNo, view -> view));
        Function<Order, List<PrintRequests.OrderTicket>> ticketsOf =
                caller.role() == Role.MERCHANT ? tickets.ticketsOf(orders, caller) : order -> List.of();
        return orders.stream()
                .map(order -> new OwnOrder(
                        order.no(),
                        asErrands.get(order.no()),
                        asRides.get(order.no()),
                        dueFrom(caller, order),
                        ticketsOf.apply(order)))
                .toList();
    }

    private List<Charge> dueFrom(Caller caller, Order order) {
        return order.isPlacedBy(caller)
                ? charges.of(order).stream()
                        .filter(charge -> charge.status() == Charge.Status.DUE)
                        .toList()
                : List.of();
    }
}
