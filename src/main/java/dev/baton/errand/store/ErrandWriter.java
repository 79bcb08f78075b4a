package dev.baton.errand.store;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.errand.CancelRequest;
import dev.baton.errand.Consignment;
import dev.baton.errand.Errand;
import dev.baton.errand.rules.CancelRequests;
import dev.baton.errand.rules.Purchases;
import dev.baton.grab.Listing;
import dev.baton.grab.Pool;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.ChargeTable;
import dev.baton.order.OrderChanged;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.order.change.ChangeWriter;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.Processes;
import java.util.function.BiFunction;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * Stores what a rule has decided about an errand, and updates its batch, tickets, portions and request to cancel to
 * match.
 */
@Service
public class ErrandWriter {

    private final ErrandTable errands;
    private final ChangeWriter changes;
    private final HandoverBatches batches;
    private final KitchenTickets tickets;
    private final MealBookings bookings;
    private final ChargeTable charges;
    private final Pool pool;
    private final Processes processes;
    private final Correlator correlator;

    ErrandWriter(
            ErrandTable errands,
            ChangeWriter changes,
            HandoverBatches batches,
            KitchenTickets tickets,
            MealBookings bookings,
            ChargeTable charges,
            Pool pool,
            Processes processes,
            Correlator correlator) {
        this.errands = errands;
        this.changes = changes;
        this.batches = batches;
        this.tickets = tickets;
        this.bookings = bookings;
        this.charges = charges;
        this.pool = pool;
        this.processes = processes;
        this.correlator = correlator;
    }

    /** The caller holds the order's lock. */
    public <M extends OrderMessage> void apply(Step<M> step, BiFunction<Errand, Step<M>, Change<Errand>> rule) {
        Errand before = errands.get(step.orderNo());
        Change<Errand> change = rule.apply(before, step);
        Errand after = change.after();
        errands.save(after);
        changes.write(change, () -> listingOf(after));
        batches.follow(before, after);
        tickets.follow(step, before, after);
        bookings.follow(step, before, after);
        followCancelRequest(before, after);
        if (after.status() == OrderStatus.PAID && !after.consignment().equals(before.consignment())) {
            pool.relist(listingOf(after));
        }
    }

    private void followCancelRequest(Errand before, Errand after) {
        if (after.isAskedToCancel() && !before.isAskedToCancel()) {
            processes.startForOrder(
                    after.no(),
                    "CANCEL_ASKED",
                    requireNonNull(after.cancelRequest()).no());
        } else if (CancelRequests.isOvertaken(after)) {
            correlator
                    .correlate(
                            CancelRequest.PROCESS,
                            requireNonNull(after.cancelRequest()).no(),
                            "CANCEL_OVERTAKEN")
                    .orRefuse();
        }
    }

    @EventListener
    void chargeEnded(Charge.Ended ended) {
        Charge charge = ended.charge();
        if (charge.status() == Charge.Status.PAID && charge.addsToBudget()) {
            errands.save(Purchases.addToBudget(errands.get(charge.orderNo()), charge.amountFen()));
        }
    }

    @EventListener
    void showTip(OrderChanged change) {
        if (change.event().equals("CHARGE_PAID") && change.to() == OrderStatus.PAID) {
            pool.relist(listingOf(errands.get(change.orderNo())));
        }
    }

    private Listing listingOf(Errand errand) {
        Consignment consignment = errand.consignment();
        Bilingual summary = consignment.appointmentAt() == null
                ? consignment.summary()
                : new Bilingual("%s（预约单）", "%s (by appointment)").with(consignment.summary());
        Fen tips = Fen.sum(charges.paidOf(errand.order()).stream()
                .filter(charge -> charge.kind() == Charge.Kind.TIP)
                .map(Charge::amountFen));
        return new Listing(
                errand.no(),
                errand.range(),
                summary,
                errand.price().earning().plus(tips),
                consignment.appointmentAt(),
                new Listing.Pickup(
                        consignment.pickupPoint(),
                        errand.timetable().limitOf(OrderStatus.ACCEPTED).orElseThrow()),
                Listing.Details.ofErrand(
                        consignment.type().name(),
                        errand.order().merchantId() != null,
                        consignment.building().name(),
                        consignment.parcelCount(),
                        consignment.size().name(),
                        errand.isPurchase() ? errand.goodsBudget() : null));
    }
}
