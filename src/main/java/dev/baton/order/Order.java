package dev.baton.order;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What every kind of order has. Lock its row before changing the order.
 *
 * @param interimWait the diagram's element at which it stands, if that is not its status's own wait
 * @param diagram the engine's id of its definition, if the operator has changed that
 * @param adjusted whether it has had a charge, or a refund for cheaper goods. Without it, the queries for those are
 *     skipped.
 * @param owed whether its fare was written off and is still unpaid
 */
public record Order(
        OrderNo no,
        OrderKind kind,
        Id customerId,
        @Nullable Id merchantId,
        Fen amount,
        OrderState state,
        @Nullable String interimWait,
        @Nullable String diagram,
        int eventCount,
        boolean adjusted,
        boolean owed,
        Instant createdAt) {

    /** A new status begins at its own wait. */
    public Order in(OrderState next) {
        return copy(amount, next, next.status() == status() ? interimWait : null, diagram, eventCount, adjusted, owed);
    }

    public Order dueAt(Instant deadline) {
        return in(new OrderState(status(), courierId(), state.since(), deadline));
    }

    public Order priced(Fen fare) {
        return copy(fare, state, interimWait, diagram, eventCount, adjusted, owed);
    }

    public Order owing(boolean owes) {
        return copy(amount, state, interimWait, diagram, eventCount, adjusted, owes);
    }

    public Order asAdjusted() {
        return copy(amount, state, interimWait, diagram, eventCount, true, owed);
    }

    public Order waitingAt(@Nullable String wait) {
        return copy(amount, state, wait, diagram, eventCount, adjusted, owed);
    }

    public Order onDiagram(@Nullable String id) {
        return copy(amount, state, interimWait, id, eventCount, adjusted, owed);
    }

    Order withEvents(int count) {
        return copy(amount, state, interimWait, diagram, count, adjusted, owed);
    }

    private Order copy(
            Fen fen,
            OrderState at,
            @Nullable String wait,
            @Nullable String id,
            int events,
            boolean more,
            boolean owes) {
        return new Order(no, kind, customerId, merchantId, fen, at, wait, id, events, more, owes, createdAt);
    }

    /** Call only while the order is open. */
    public Instant deadline() {
        return requireNonNull(state.deadline(), "A finished order has no deadline");
    }

    public OrderStatus status() {
        return state.status();
    }

    public boolean isPayable() {
        return (status().awaitsPayment() && interimWait == null) || owed;
    }

    public @Nullable Id courierId() {
        return state.courierId();
    }

    /** The order's courier. Call only in a status that always has one. */
    public Id assignee() {
        return requireNonNull(courierId(), "This order has no courier");
    }

    public Caller customer() {
        return Caller.customer(customerId);
    }

    /** The customer, and the courier and the merchant where there are any. */
    public Stream<Caller> parties() {
        return Stream.of(
                        Stream.of(customer()),
                        Stream.ofNullable(courierId()).map(Caller::courier),
                        Stream.ofNullable(merchantId).map(Caller::merchant))
                .flatMap(party -> party);
    }

    public boolean isPlacedBy(Caller caller) {
        return caller.is(Role.CUSTOMER, customerId);
    }

    public boolean isAssignedTo(Caller caller) {
        return caller.is(Role.COURIER, courierId());
    }

    /** A courier needs the customer's details only until the order is over, and a merchant never does. */
    public boolean showsPersonalDataTo(Caller caller) {
        return caller.role().isStaff() || isPlacedBy(caller) || (isAssignedTo(caller) && !status().isFinal());
    }

    /** Adds the status to a refusal, unless the order is none of the caller's business. */
    public Refusal refusing(Caller caller, Refusal refusal) {
        return concerns(caller) ? refusal.at(status()) : refusal;
    }

    public Refusal outOfOrder(String message) {
        Bilingual where = interimWait == null
                ? status().text()
                : new Bilingual("该订单还在等待前一步完成", "This order is waiting for an earlier step to be finished");
        return Code.OUT_OF_ORDER.because("%s，现在不能执行 %s", "%s, so %s is not possible now", where, message);
    }

    public boolean concerns(Caller caller) {
        return caller.role().isStaff()
                || isPlacedBy(caller)
                || isAssignedTo(caller)
                || caller.is(Role.MERCHANT, merchantId);
    }
}
