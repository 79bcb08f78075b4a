package dev.baton.money.settlement;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.settlement.Settlement.Share;
import dev.baton.order.Order;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The money that an order has received, which is divided when it completes.
 *
 * @param buyer who has paid for a purchase's goods
 */
public record Takings(
        Order order,
        Fen held,
        List<Charge> paidCharges,
        @Nullable Caller buyer) {

    /** Beside these shares, the courier gets the charges that were paid, and the platform what is left. */
    public Settlement divide(List<Share> shares) {
        Stream<Share> charges =
                paidCharges.stream().filter(charge -> !charge.addsToBudget()).map(this::couriersShare);
        return Settlement.of(
                held,
                Fen.ZERO,
                Stream.concat(shares.stream(), charges).toList(),
                Settlement.Liability.ofThePlatform(order.no().value()));
    }

    Share couriersShare(Charge charge) {
        return switch (charge.kind()) {
            case TIP -> new Share(Settlement.courierOf(order), charge.amountFen(), EntryKind.TIP, charge.chargeNo());
            case CANCEL_FEE ->
                new Share(Settlement.courierOf(order), charge.amountFen(), EntryKind.CANCEL_FEE, charge.chargeNo());
            case GOODS ->
                new Share(
                        new Account.Wallet(requireNonNull(buyer)),
                        charge.amountFen(),
                        EntryKind.TOP_UP,
                        charge.chargeNo());
        };
    }
}
