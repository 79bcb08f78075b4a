package dev.baton.errand;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.grab.ServiceRange;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.order.Timetable;
import dev.baton.order.WholeOrder;
import dev.baton.parties.campus.ErrandTerms;
import dev.baton.platform.engine.diagram.Facts;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An order of the kind errand, with all that its rules need to know of it. */
public record Errand(
        Order order,
        Timetable timetable,
        Consignment consignment,
        Price price,
        ErrandTerms terms,
        Kitchen kitchen,
        Goods goods,
        Delivery delivery,
        @Nullable CancelRequest cancelRequest)
        implements WholeOrder {

    @Override
    public Errand with(Order next) {
        return new Errand(next, timetable, consignment, price, terms, kitchen, goods, delivery, cancelRequest);
    }

    public Errand with(Consignment next) {
        return new Errand(order, timetable, next, price, terms, kitchen, goods, delivery, cancelRequest);
    }

    public Errand with(Kitchen next) {
        return new Errand(order, timetable, consignment, price, terms, next, goods, delivery, cancelRequest);
    }

    public Errand with(Goods next) {
        return new Errand(order, timetable, consignment, price, terms, kitchen, next, delivery, cancelRequest);
    }

    public Errand with(Delivery next) {
        return new Errand(order, timetable, consignment, price, terms, kitchen, goods, next, cancelRequest);
    }

    public Errand with(CancelRequest next) {
        return new Errand(order, timetable, consignment, price, terms, kitchen, goods, delivery, next);
    }

    @Override
    public Duration earningsHold() {
        return Duration.ofSeconds(terms.holdEarningsSeconds());
    }

    @Override
    public boolean hasItsOwnFirstDeadline() {
        return terms.payWithinSeconds() > 0;
    }

    /** As the table of surcharges would see it, if it were wanted at this time. */
    public Facts factsAt(Instant wanted, @Nullable String condition) {
        return new Facts(
                0,
                price.goods().value(),
                consignment.campusId().value(),
                consignment.building().id(),
                order.customerId().value(),
                Objects.toString(order.merchantId(), ""),
                consignment.type().name(),
                consignment.size().name(),
                consignment.parcelCount(),
                timetable.zone().local(wanted),
                0,
                requireNonNullElse(condition, ""));
    }

    /** The time by which it was priced, unless it has been rescheduled since. */
    public Instant wantedAt() {
        return requireNonNullElse(consignment.appointmentAt(), order.createdAt());
    }

    /** Whether the rider pays for goods, and is paid back out of the customer's money. */
    public boolean isPurchase() {
        return order.merchantId() == null
                && (consignment.type() == ErrandType.BUY || !price.goods().isZero());
    }

    /** Whether the goods' price is only known at the pick-up. */
    public boolean hasItsOwnPrice() {
        return consignment.type() == ErrandType.BUY && isPurchase();
    }

    @Override
    public boolean takesMoreForGoods() {
        return hasItsOwnPrice()
                && Set.of(OrderStatus.CREATED, OrderStatus.PAID, OrderStatus.ACCEPTED)
                        .contains(status());
    }

    /** What the customer has paid for the goods in advance. */
    public Fen goodsBudget() {
        return price.goods().plus(goods.added());
    }

    /** What goes to whoever supplied the goods out of the budget. Anything beyond it is a charge. */
    public Fen goodsShare() {
        return goodsBudget()
                .atMost(requireNonNullElse(goods.cost(), goodsBudget()))
                .minus(kitchen.commission());
    }

    /** The merchant or the rider who has begun to spend on an order that is not picked up yet. */
    public Optional<Caller> startedBy(Instant now) {
        if (order.merchantId() != null) {
            return Optional.of(Caller.merchant(order.merchantId()))
                    .filter(merchant -> (status() == OrderStatus.PAID || status() == OrderStatus.ACCEPTED)
                            && kitchen.hasStarted(now));
        }
        return isPurchase() && status() == OrderStatus.ACCEPTED && now.isAfter(endOfFreeCancelling())
                ? Optional.of(Caller.courier(order.assignee()))
                : Optional.empty();
    }

    public boolean isAskedToCancel() {
        return cancelRequest != null && cancelRequest.status() == CancelRequest.Status.OPEN;
    }

    /** What the rider keeps if the customer cancels at this time. */
    public Fen cancelFeeAt(Instant at) {
        return freeCancelUntil()
                .filter(at::isAfter)
                .map(over -> terms.cancelFeeFen().atMost(price.fee()))
                .orElse(Fen.ZERO);
    }

    /** Empty unless a rider is on the way and cancelling can cost something. */
    public Optional<Instant> freeCancelUntil() {
        return status() == OrderStatus.ACCEPTED && !terms.cancelFeeFen().isZero()
                ? Optional.of(endOfFreeCancelling())
                : Optional.empty();
    }

    private Instant endOfFreeCancelling() {
        return order.state().since().plusSeconds(terms.freeCancelSeconds());
    }

    public ServiceRange range() {
        return new ServiceRange.OnCampus(consignment.campusId(), isPurchase() && status() != OrderStatus.PICKED);
    }
}
