package dev.baton.ride.rules;

import static dev.baton.ride.rules.RideDeadlines.enter;

import dev.baton.core.Actor;
import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.settlement.ExpectedShares;
import dev.baton.money.settlement.Funds;
import dev.baton.money.settlement.Ruling;
import dev.baton.money.settlement.Rulings;
import dev.baton.money.settlement.Settlement;
import dev.baton.money.settlement.Takings;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.order.change.MoneyMove;
import dev.baton.ride.Ride;
import dev.baton.ride.RideMessage;
import java.util.List;

/** The ways a ride ends, and where its money goes. */
public final class RideEndings {

    private RideEndings() {}

    public static Change<Ride> settle(Ride ride, Step<?> step, Takings takings) {
        return payDriver(
                Change.of(step, "completed", enter(ride, OrderStatus.COMPLETED, step.at())), takings, Fen.ZERO);
    }

    /**
     * For a fare that is paid after its write-off. The ride stays FAILED, since an order ends only once.
     *
     * @param granted what the driver got at the write-off, which counts towards their earning
     */
    public static Change<Ride> settleLate(Ride ride, Step<?> step, Fen granted) {
        Order order = ride.order();
        return payDriver(
                Change.of(step, "paid_late", ride.with(order.owing(false))),
                new Takings(order, order.amount(), List.of(), null),
                granted);
    }

    private static Change<Ride> payDriver(Change<Ride> change, Takings takings, Fen granted) {
        Ride ride = change.after();
        Account.Wallet driver = Settlement.courierOf(ride.order());
        Fen earning =
                ride.billed().fare().driversShare(ride.tariff().commissionBps()).beyond(granted);
        Settlement settlement = takings.divide(List.of(new Settlement.Share(
                driver, earning, EntryKind.EARNING, ride.no().value())));
        return change.moving(new MoneyMove.PayOut(settlement))
                .telling(ride.toDriver(
                        ride.order().assignee(),
                        "completed",
                        "已结算，收入 %s 元",
                        "is settled: you earned %s yuan",
                        settlement.changeOf(driver).yuan()));
    }

    /**
     * For CANCEL and NO_SHOW. Only the passenger's own change of mind costs the fee.
     *
     * @param disputed whether a problem that the passenger has reported is still open
     */
    public static Change<Ride> cancel(Ride ride, Step<?> step, Funds funds, boolean disputed) {
        boolean noShow = step.message() instanceof RideMessage.NoShow;
        if (noShow && !ride.isFreeWaitOver(step.at())) {
            throw Code.OUT_OF_ORDER.because(
                    "到达上车点并等满免费时间后，才能报告乘客未到",
                    "You can report a no-show once you have arrived and the free wait is over");
        }
        if (noShow && disputed) {
            throw Code.OUT_OF_ORDER.because(
                    "乘客报告了问题，请等调度员处理", "The passenger has reported a problem; wait for a dispatcher's answer");
        }
        Bilingual news = step.actor() == Actor.Unattended.DEADLINE
                ? new Bilingual("无人接单，已取消", "found no driver and is cancelled")
                : noShow
                        ? new Bilingual("乘客未到，已取消", "is cancelled: the passenger did not come")
                        : new Bilingual("已取消", "is cancelled");
        Change<Ride> cancelled = Change.of(step, "cancelled", enter(ride, OrderStatus.CANCELLED, step.at()))
                .moving(new MoneyMove.CallOff(
                        Rulings.forCancellation(funds, Ruling.NONE, ExpectedShares.OnCancellation.NOTHING)))
                .telling(ride.toParties("cancelled", "%s", "%s", news));
        Fen fee = noShow || step.actor().equals(ride.order().customer()) ? ride.cancelFee() : Fen.ZERO;
        return fee.isZero() ? cancelled : cancelled.moving(new MoneyMove.Demand(Charge.Kind.CANCEL_FEE, fee));
    }

    /** A fare that is written off is still owed. After FAIL the passenger owes nothing. */
    public static Change<Ride> fail(Ride ride, Step<?> step, Funds funds, Ruling ruling) {
        boolean writtenOff = step.message().name().equals("WRITE_OFF");
        Ride failed = enter(ride, OrderStatus.FAILED, step.at());
        return Change.of(step, "failed", failed.with(failed.order().owing(writtenOff)))
                .moving(new MoneyMove.CallOff(Rulings.forFailure(funds, ruling)))
                .telling(
                        writtenOff
                                ? ride.toParties(
                                        "failed",
                                        "已关闭，车费 %s 元仍可补付",
                                        "is closed; its fare of %s yuan can still be paid",
                                        ride.order().amount().yuan())
                                : ride.toParties("failed", "已终止，不收取车费", "has ended without a fare"));
    }
}
