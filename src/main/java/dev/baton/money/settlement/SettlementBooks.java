package dev.baton.money.settlement;

import dev.baton.core.Actor;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.notification.feed.Feed;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Writes a settlement into the books, within the limits and under the name of whoever caused it. */
@Service
record SettlementBooks(Ledger ledger, Grants grants, Feed feed, StaffLog log, OrderTable orders) {

    /** @param holdFrom when the order's hold on earnings begins for these shares */
    void book(Order order, Actor by, Settlement settlement, EntryKind leftOverAs, Instant holdFrom) {
        grants.make(by, order, settlement.grant());
        Instant heldUntil = settlement.shares().isEmpty() ? null : endOfHold(order, holdFrom);
        // Wallets are locked in one order everywhere, so that two settlements cannot deadlock.
        Stream.concat(settlement.liabilities().stream(), settlement.shares().stream())
                .sorted(Comparator.comparing(share -> share.account().value()))
                .forEach(share -> {
                    if (share.kind() == EntryKind.LIABILITY) {
                        ledger.move(
                                share.amount(),
                                share.account(),
                                Account.Books.HELD,
                                share.kind(),
                                share.reference(),
                                order.no());
                    } else {
                        ledger.move(
                                share.amount(),
                                Account.Books.HELD,
                                share.account(),
                                share.kind(),
                                share.reference(),
                                order.no(),
                                heldUntil);
                    }
                    SettlementNotices.of(order, share).ifPresent(feed::send);
                });
        ledger.move(
                settlement.leftOver(),
                Account.Books.HELD,
                Account.Books.PLATFORM,
                leftOverAs,
                order.no().value(),
                order.no());
        attribute(order, by, settlement);
    }

    private @Nullable Instant endOfHold(Order order, Instant from) {
        Duration hold = orders.get(order.kind(), order.no()).earningsHold();
        return hold.isZero() ? null : from.plus(hold);
    }

    private void attribute(Order order, Actor by, Settlement settlement) {
        if (!settlement.refund().isZero()) {
            log.record(
                    by,
                    StaffAction.of(StaffAction.Kind.REFUND, "REFUND", order.no())
                            .worth(settlement.refund()));
        }
        settlement.shares().stream()
                .filter(share -> share.kind() != EntryKind.LIABILITY_RETURNED)
                .forEach(share -> log.record(
                        by,
                        StaffAction.of(
                                        StaffAction.Kind.CREDIT,
                                        share.kind().name(),
                                        share.account().value())
                                .about(order.no().value())
                                .worth(share.amount())));
    }
}
