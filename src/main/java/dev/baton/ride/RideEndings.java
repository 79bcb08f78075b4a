package dev.baton.ride;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Sentence;
import dev.baton.grab.Assignments;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.payment.Charge;
import dev.baton.money.payment.Charges;
import dev.baton.money.payment.Payments;
import dev.baton.money.payment.Receipt;
import dev.baton.money.settlement.ExpectedShares;
import dev.baton.money.settlement.Ruling;
import dev.baton.money.settlement.Rulings;
import dev.baton.money.settlement.Settlement;
import dev.baton.money.settlement.Settlements;
import dev.baton.notification.feed.Feed;
import dev.baton.order.EventLog;
import dev.baton.order.OrderDecision;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import java.util.List;
import java.util.Locale;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/** The ways a ride ends, and where its money goes. */
@Service
public class RideEndings {

    private final Rides rides;
    private final Orders orders;
    private final RideEvents events;
    private final EventLog log;
    private final Assignments assignments;
    private final Settlements settlements;
    private final Rulings rulings;
    private final Charges charges;
    private final Feed feed;

    RideEndings(
            Rides rides,
            Orders orders,
            RideEvents events,
            EventLog log,
            Assignments assignments,
            Settlements settlements,
            Rulings rulings,
            Charges charges,
            Feed feed) {
        this.rides = rides;
        this.orders = orders;
        this.events = events;
        this.log = log;
        this.assignments = assignments;
        this.settlements = settlements;
        this.rulings = rulings;
        this.charges = charges;
        this.feed = feed;
    }

    public void settle(Step<Receipt> step) {
        Ride ride = rides.get(step.orderNo());
        if (events.advance(step, ride, OrderStatus.COMPLETED, "completed")) {
            tellDriver(ride, settlements.complete(step.order(), List.of(earning(ride))));
        }
    }

    /** The ride stays FAILED, since an order ends only once. */
    @EventListener
    void settleLate(Payments.DebtPaid paid) {
        Ride ride = rides.get(paid.step().orderNo());
        log.append(paid.step(), ride.order().state(), "paid_late");
        orders.markOwed(ride.order().no(), false);
        tellDriver(ride, settlements.completeLate(ride.order(), earning(ride)));
    }

    /** For CANCEL and NO_SHOW. Only the passenger's own change of mind costs the fee. */
    public void cancel(Step<?> step) {
        Ride ride = rides.get(step.orderNo());
        boolean noShow = step.message() instanceof RideMessage.NoShow;
        if (noShow && !ride.isFreeWaitOver(step.at())) {
            throw Code.OUT_OF_ORDER.because(
                    "到达上车点并等满免费时间后，才能报告乘客未到",
                    "You can report a no-show once you have arrived and the free wait is over");
        }
        if (noShow && rides.openProblems(step.orderNo()).stream().anyMatch(Rides.Report::byThePassenger)) {
            throw Code.OUT_OF_ORDER.because(
                    "乘客报告了问题，请等调度员处理", "The passenger has reported a problem; wait for a dispatcher's answer");
        }
        Fen fee = noShow || step.actor().equals(step.order().customer()) ? ride.cancelFee() : Fen.ZERO;
        Sentence news = step.actor() == Actor.Unattended.DEADLINE
                ? new Sentence("无人接单，已取消", "found no driver and is cancelled")
                : noShow
                        ? new Sentence("乘客未到，已取消", "is cancelled: the passenger did not come")
                        : new Sentence("已取消", "is cancelled");
        if (abandon(
                        step,
                        ride,
                        OrderStatus.CANCELLED,
                        news,
                        () -> rulings.cancel(step, Ruling.NONE, ExpectedShares.OnCancellation.NOTHING))
                && !fee.isZero()) {
            charges.raise(charges.nextNumber(), step.orderNo(), Charge.Kind.CANCEL_FEE, fee, Actor.Unattended.BATON);
        }
    }

    /** A fare that is written off is still owed. After FAIL the passenger owes nothing. */
    public void fail(Step<OrderDecision> step) {
        boolean writtenOff = step.message().name().equals("WRITE_OFF");
        Sentence news = writtenOff
                ? new Sentence("已关闭，车费 %s 元仍可补付", "is closed; its fare of %s yuan can still be paid")
                        .with(step.order().amount().yuan())
                : new Sentence("已终止，不收取车费", "has ended without a fare");
        if (abandon(step, rides.get(step.orderNo()), OrderStatus.FAILED, news, () -> rulings.fail(step))
                && writtenOff) {
            orders.markOwed(step.orderNo(), true);
        }
    }

    private boolean abandon(Step<?> step, Ride ride, OrderStatus ending, Sentence news, Runnable settle) {
        String outcome = ending.name().toLowerCase(Locale.ROOT);
        boolean ended = events.advance(step, ride, ending, outcome);
        if (ended) {
            assignments.callOff(step.orderNo());
            settle.run();
            feed.send(ride.toParties(outcome, "%s", "%s", news));
        }
        return ended;
    }

    private static Settlement.Share earning(Ride ride) {
        return new Settlement.Share(
                Settlements.courierOf(ride.order()),
                ride.billed().fare().driversShare(ride.tariff().commissionBps()),
                EntryKind.EARNING,
                ride.order().no().value());
    }

    private void tellDriver(Ride ride, Settlement settlement) {
        feed.send(ride.toDriver(
                ride.order().holder(),
                "completed",
                "已结算，收入 %s 元",
                "is settled: you earned %s yuan",
                settlement.changeOf(Settlements.courierOf(ride.order())).yuan()));
    }
}
