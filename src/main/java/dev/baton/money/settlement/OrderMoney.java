package dev.baton.money.settlement;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.payment.Payment;
import dev.baton.money.payment.PaymentTable;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.ChargeTable;
import dev.baton.money.payment.refund.Refund;
import dev.baton.money.payment.refund.Refunds;
import dev.baton.order.Order;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Shows what an order's customer has paid and who has it now, or would have it after a ruling. */
@Service
public class OrderMoney {

    public record Money(
            List<Payment> payments,
            List<Refund> refunds,
            List<Charge> charges,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Schema(description = "For staff") @Nullable Shares shares) {}

    /**
     * They add up to what was paid. The platform's includes the money that it holds until the order ends.
     * {@code undecidedFen} was paid in error and waits for a person or for its process.
     */
    public record Shares(Fen customerFen, Fen courierFen, Fen merchantFen, Fen platformFen, Fen undecidedFen) {}

    public record WalletChange(Role role, Id id, Fen changeFen) {}

    /** What a ruling would move, and the order's shares after it. */
    @Schema(name = "SettlementPreview")
    public record Preview(
            Fen refundFen,
            List<WalletChange> wallets,
            Fen platformChangeFen,
            Shares shares,

            @Schema(description = "What is paid out beyond the order's own money")
            Fen grantFen,

            @Schema(description = "Why the caller must refer this to an admin") @Nullable Bilingual aboveYourLimit) {}

    /** What a ruling goes with. An amendment is a refund or an upheld complaint. */
    public enum Occasion {
        FAILURE,
        CANCELLATION,
        AMENDMENT
    }

    private final PaymentTable payments;
    private final ChargeTable charges;
    private final Ledger ledger;
    private final Grants grants;
    private final ExpectedShares expected;
    private final Refunds refunds;
    private final FundsReader funds;

    OrderMoney(
            PaymentTable payments,
            ChargeTable charges,
            Ledger ledger,
            Grants grants,
            ExpectedShares expected,
            Refunds refunds,
            FundsReader funds) {
        this.payments = payments;
        this.charges = charges;
        this.ledger = ledger;
        this.grants = grants;
        this.expected = expected;
        this.refunds = refunds;
        this.funds = funds;
    }

    public Money of(Order order, Caller reader) {
        return new Money(
                payments.of(order.no()),
                refunds.of(order.no()),
                charges.of(order),
                reader.role().isStaff() ? sharesOf(order) : null);
    }

    private Shares sharesOf(Order order) {
        return shares(order, Fen.ZERO, ledger.standingsIn(order.no()));
    }

    public Preview preview(Order order, Caller by, Ruling ruling, Occasion occasion) {
        if (occasion != Occasion.AMENDMENT && order.status().isFinal()) {
            throw order.outOfOrder(occasion == Occasion.FAILURE ? "FAIL" : "CANCEL")
                    .at(order.status());
        }
        Settlement settlement = switch (occasion) {
            case FAILURE -> Rulings.forFailure(funds.of(order), ruling);
            case CANCELLATION -> Rulings.forCancellation(funds.of(order), ruling, expected.onCancellation(order, by));
            case AMENDMENT -> Rulings.forAmendment(funds.of(order), ruling, "");
        };
        Refusal objection = grants.objection(by, order, settlement.grant()).orElse(null);
        if (objection != null && objection.code() != Code.ABOVE_YOUR_LIMIT) {
            throw objection;
        }
        List<Ledger.Standing> changes = settlement.wallets().stream()
                .map(wallet -> new Ledger.Standing(wallet, settlement.changeOf(wallet)))
                .toList();
        return new Preview(
                settlement.refund(),
                settlement.wallets().stream()
                        .map(wallet -> new WalletChange(
                                wallet.owner().role(), wallet.owner().subject(), settlement.changeOf(wallet)))
                        .toList(),
                settlement.changeOf(Account.Books.PLATFORM),
                shares(
                        order,
                        settlement.refund(),
                        Stream.concat(ledger.standingsIn(order.no()).stream(), changes.stream())
                                .toList()),
                settlement.grant(),
                objection == null ? null : objection.detail());
    }

    private Shares shares(Order order, Fen furtherRefund, List<Ledger.Standing> standings) {
        Fen paid = Fen.sum(payments.of(order.no()).stream().map(Payment::amountFen));
        Fen customer = Fen.sum(refunds.of(order.no()).stream().map(Refund::amountFen))
                .plus(furtherRefund)
                .plus(inWalletsOf(Role.CUSTOMER, standings));
        Fen courier = inWalletsOf(Role.COURIER, standings);
        Fen merchant = inWalletsOf(Role.MERCHANT, standings);
        Fen undecided = payments.undecidedOf(order.no());
        return new Shares(
                customer,
                courier,
                merchant,
                paid.minus(customer).minus(courier).minus(merchant).minus(undecided),
                undecided);
    }

    private static Fen inWalletsOf(Role role, List<Ledger.Standing> standings) {
        return Fen.sum(standings.stream()
                .filter(standing -> standing.account() instanceof Account.Wallet wallet
                        && wallet.owner().role() == role)
                .map(Ledger.Standing::amount));
    }
}
