package dev.baton.errand;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.notification.feed.Feed;
import dev.baton.order.OrderStatus;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.support.Fields;
import dev.baton.print.PrintQueue;
import dev.baton.print.paper.Ticket;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** What a takeaway order adds to an errand: a merchant, who is paid for the goods, and a ticket. */
@Service
class Takeaways {

    private final Merchants merchants;
    private final PrintQueue tickets;
    private final Feed feed;

    Takeaways(Merchants merchants, PrintQueue tickets, Feed feed) {
        this.merchants = merchants;
        this.tickets = tickets;
        this.feed = feed;
    }

    /**
     * The merchant's id, or null for an ordinary errand. A customer may not name a merchant, since that would let them
     * set the merchant's prices.
     */
    @Nullable Id merchantOf(NewErrand request, Caller caller) {
        Id named = request.merchantId() == null && caller.role() == Role.MERCHANT
                ? caller.subject()
                : request.merchantId();
        if (named == null && request.items() == null) {
            return null;
        }
        if (caller.role() != Role.ADMIN && !caller.is(Role.MERCHANT, named)) {
            throw Code.FORBIDDEN.because("外卖订单只能由该商家或管理员提交", "Only that merchant or an admin places a takeaway order");
        }
        return merchants
                .find(Fields.required("merchantId", named))
                .orElseThrow(() -> Refusal.invalid("merchantId", "不是已登记的商家", "is no known merchant"))
                .id();
    }

    void paid(Errand errand) {
        merchantOf(errand).ifPresent(merchant -> {
            tickets.issue(errand.order(), ticket(errand, errand.consignment(), merchant));
            feed.send(ErrandNotices.paid(errand, merchant.id()));
        });
    }

    void corrected(Errand errand, Consignment consignment) {
        if (errand.order().status() != OrderStatus.CREATED) {
            merchantOf(errand)
                    .ifPresent(merchant -> tickets.amend(errand.order(), ticket(errand, consignment, merchant)));
        }
    }

    void ended(Errand errand, Actor by) {
        if (errand.order().merchantId() != null) {
            tickets.withdraw(errand.order(), by);
        }
    }

    private Optional<Merchant> merchantOf(Errand errand) {
        return Optional.ofNullable(errand.order().merchantId()).map(merchants::get);
    }

    /** Omits the recipient: anyone may read a paper ticket, and the rider sees the recipient in the app. */
    private static Ticket ticket(Errand errand, Consignment consignment, Merchant merchant) {
        return new Ticket(
                merchant.name(),
                consignment.items(),
                consignment.note(),
                consignment.building().name(),
                errand.price().fee().plus(errand.price().tip()).value());
    }
}
