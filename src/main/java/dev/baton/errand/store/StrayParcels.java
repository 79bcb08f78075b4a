package dev.baton.errand.store;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.Order;
import dev.baton.order.OrderChanged;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.order.SideProcess;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.SerialNumbers;
import java.time.Clock;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Repository;

/**
 * Parcels that are with a rider who no longer has their order. Each has a process of its own, since the order may have
 * ended. Writers hold the order's lock.
 */
@Repository
public class StrayParcels extends SideProcess {

    private record StrayParcel(OrderNo orderNo, Id courierId) {}

    private final Jdbc jdbc;
    private final OrderTable orders;
    private final Couriers couriers;
    private final Processes processes;
    private final Correlator correlator;
    private final Feed feed;
    private final Clock clock;
    private final SerialNumbers numbers;

    StrayParcels(
            Jdbc jdbc,
            OrderTable orders,
            Couriers couriers,
            Processes processes,
            Correlator correlator,
            Feed feed,
            Clock clock,
            SerialNumbers numbers) {
        super(
                "parcel",
                "select case_no as business_key, order_no, created_at as since, status from stray_parcel where status = 'OPEN'",
                orders);
        this.jdbc = jdbc;
        this.orders = orders;
        this.couriers = couriers;
        this.processes = processes;
        this.correlator = correlator;
        this.feed = feed;
        this.clock = clock;
        this.numbers = numbers;
    }

    /** Asks a dispatcher once for each order and rider, and spares the present rider a wasted trip. */
    public void report(Order order, Id rider) {
        String caseNo = numbers.next('L');
        int inserted = jdbc.sql(
                        "insert into stray_parcel (case_no, order_no, courier_id, status, created_at) values (?, ?, ?, 'OPEN', ?) on conflict do nothing")
                .params(caseNo, order.no(), rider, clock.instant())
                .update();
        if (inserted == 1) {
            processes.startForOrder(order.no(), "PARCEL_STRAYED", caseNo);
            if (order.status() == OrderStatus.ACCEPTED) {
                feed.send(Notice.about(
                        order,
                        Caller.courier(order.assignee()),
                        "parcel_elsewhere",
                        new Bilingual(
                                "的包裹可能已被上一位骑手取走，请等调度员联系",
                                "may have been picked up by the rider before you. Please wait for a dispatcher")));
            }
        }
    }

    public void close(String caseNo) {
        jdbc.sql("update stray_parcel set status = 'CLOSED' where case_no = ?", caseNo)
                .update();
    }

    @EventListener
    void closeWhenGivenBack(OrderChanged change) {
        if (change.event().equals("REASSIGN")) {
            jdbc.sql("select case_no from stray_parcel where order_no = ? and courier_id = ? and status = 'OPEN'")
                    .params(change.orderNo(), change.courierId())
                    .optional(String.class)
                    .ifPresent(caseNo -> correlator.correlate(process(), caseNo, "ORDER_GIVEN_BACK"));
        }
    }

    @Override
    protected OrderNo orderOf(String caseNo) {
        return get(caseNo).orderNo();
    }

    @Override
    public Bilingual describe(String caseNo) {
        StrayParcel stray = get(caseNo);
        Courier rider = couriers.find(stray.courierId()).orElseThrow();
        return new Bilingual("包裹在 %s（%s）手中。%s", "%s (%s) has the parcel. %s")
                .with(
                        rider.name(),
                        rider.phone().value(),
                        orders.get(stray.orderNo()).status().text());
    }

    private StrayParcel get(String caseNo) {
        return jdbc.sql("select * from stray_parcel where case_no = ?", caseNo).single(StrayParcel.class);
    }
}
