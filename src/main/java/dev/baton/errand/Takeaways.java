package dev.baton.errand;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.notification.feed.Feed;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Fields;
import dev.baton.print.PrintQueue;
import dev.baton.print.TicketCancellations;
import dev.baton.print.paper.Ticket;
import java.time.LocalDate;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** What a takeaway order adds to an errand: a merchant, who accepts and cooks it, and a ticket. */
@Service
public class Takeaways {

    private final Errands errands;
    private final ErrandEvents events;
    private final Merchants merchants;
    private final PrintQueue tickets;
    private final TicketCancellations cancellations;
    private final Feed feed;
    private final BusinessZone zone;

    Takeaways(
            Errands errands,
            ErrandEvents events,
            Merchants merchants,
            PrintQueue tickets,
            TicketCancellations cancellations,
            Feed feed,
            BusinessZone zone) {
        this.errands = errands;
        this.events = events;
        this.merchants = merchants;
        this.tickets = tickets;
        this.cancellations = cancellations;
        this.feed = feed;
        this.zone = zone;
    }

    /**
     * Null for an ordinary errand. A customer may not name a merchant, since that would let them set the merchant's
     * prices.
     */
    @Nullable Merchant merchantOf(NewErrand request, Caller caller) {
        Id named = request.merchantId() == null && caller.role() == Role.MERCHANT
                ? caller.subject()
                : request.merchantId();
        if (named == null && request.items() == null) {
            return null;
        }
        if (caller.role() != Role.ADMIN && !caller.is(Role.MERCHANT, named)) {
            throw Code.FORBIDDEN.because("外卖订单只能由该商家或管理员提交", "Only that merchant or an admin places a takeaway order");
        }
        Merchant merchant = merchants
                .find(Fields.required("merchantId", named))
                .orElseThrow(() -> Refusal.invalid("merchantId", "不是已登记的商家", "is no known merchant"));
        if (!merchant.open() || !merchant.enabled()) {
            throw Code.MERCHANT_CLOSED.because("%s 已打烊，暂不接单", "%s is closed and takes no orders", merchant.name());
        }
        return merchant;
    }

    void paid(Step<?> step) {
        Id merchantId = step.order().merchantId();
        if (merchantId == null) {
            return;
        }
        LocalDate day = zone.day(step.at());
        errands.markPaid(step.orderNo(), step.at(), day, merchants.nextDayNo(merchantId, day));
        Errand errand = errands.get(step.orderNo());
        if (!errand.kitchen().mustAccept()) {
            tickets.issue(errand.order(), ticket(errand));
        }
        feed.send(ErrandNotices.paid(
                errand,
                merchantId,
                zone.local(requireNonNull(errand.order().state().deadline()))));
    }

    public boolean mustAccept(OrderNo no) {
        return errands.asLastRead(no).kitchen().mustAccept();
    }

    /** The order's time in the pool counts from now. */
    public void accept(Step<ErrandMessage.MerchantAccept> step) {
        errands.markAcceptedByMerchant(step.orderNo(), step.at());
        Errand errand = errands.get(step.orderNo());
        if (events.advance(step, errand, OrderStatus.PAID, "merchant_accepted")) {
            tickets.issue(errand.order(), ticket(errand));
            feed.send(ErrandNotices.acceptedByMerchant(errand));
        }
    }

    /** A rider who takes the order later hears of it then. */
    public void ready(Step<ErrandMessage.Ready> step) {
        if (events.note(step, "ready")) {
            errands.markReady(step.orderNo(), step.at());
            Optional.ofNullable(step.order().courierId())
                    .ifPresent(rider -> feed.send(ErrandNotices.ready(errands.get(step.orderNo()), rider)));
        }
    }

    /** After a correction or a new time. */
    void amended(Order order) {
        if (order.merchantId() != null) {
            tickets.amend(order, ticket(errands.get(order.no())));
        }
    }

    void pickedUp(Step<?> step) {
        if (step.order().merchantId() != null) {
            cancellations.withdrawNotYetDue(step.order(), step.actor(), step.at());
        }
    }

    /** Once the rider has the food, the kitchen needs no slip. */
    void ended(Step<?> step, @Nullable String reason) {
        Order order = step.order();
        if (order.merchantId() != null) {
            cancellations.withdrawUnsent(order, step.actor());
            if (order.status() == OrderStatus.PAID || order.status() == OrderStatus.ACCEPTED) {
                cancellations.printSlips(
                        order, step.actor(), step.actor() == Actor.Unattended.DEADLINE ? "超时自动取消 Timed out" : reason);
            }
        }
    }

    /** Omits the recipient: anyone may read a paper ticket, and the rider sees the recipient in the app. */
    private Ticket ticket(Errand errand) {
        Consignment consignment = errand.consignment();
        return new Ticket(
                merchants.get(requireNonNull(errand.order().merchantId())).name(),
                consignment.items(),
                consignment.note(),
                consignment.building().name(),
                errand.price().fee().plus(errand.price().tip()).value(),
                errand.kitchen().dayNo(),
                errand.appointmentAt(),
                null);
    }
}
