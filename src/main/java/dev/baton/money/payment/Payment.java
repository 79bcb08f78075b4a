package dev.baton.money.payment;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payment.charge.Charge;
import dev.baton.order.Order;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A payment that was received. {@code purpose} says how Baton classified it. */
public record Payment(
        @JsonIgnore OrderNo orderNo,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String chargeNo,
        String transactionId,
        Fen amountFen,
        Purpose purpose,
        Provider provider,
        Instant at) {

    @Schema(name = "PaymentPurpose")
    public enum Purpose {
        /** It paid for the order, or for one of its charges. */
        DUE,
        /** The order or the charge was already paid or had ended, so the payment is refunded. */
        SURPLUS,
        WRONG_AMOUNT,
        NO_SUCH_ORDER,
        /**
         * The order's process was stopped, or at an operator's step. The payment gets another purpose once it goes on.
         */
        WAITING
    }

    /**
     * What money for this order, or for this charge of it, is for.
     *
     * @param charge null for the order's own payment, and for a charge that the order does not have
     */
    static Purpose purposeOf(Receipt receipt, @Nullable Order order, @Nullable Charge charge) {
        if (order == null) {
            return Purpose.NO_SUCH_ORDER;
        }
        if (receipt.chargeNo() != null) {
            return charge == null
                    ? Purpose.WRONG_AMOUNT
                    : purposeOf(receipt, charge.status() == Charge.Status.DUE, charge.amountFen());
        }
        Purpose purpose = purposeOf(receipt, order.status().awaitsPayment() || order.owed(), order.amount());
        return purpose == Purpose.DUE && !order.isPayable() ? Purpose.WAITING : purpose;
    }

    private static Purpose purposeOf(Receipt receipt, boolean awaited, Fen due) {
        if (!awaited) {
            return Purpose.SURPLUS;
        }
        return receipt.amountFen().equals(due) ? Purpose.DUE : Purpose.WRONG_AMOUNT;
    }

    Payment as(Purpose decided) {
        return new Payment(orderNo, chargeNo, transactionId, amountFen, decided, provider, at);
    }

    /**
     * The order number for the ledger. Null if there was no such order, so that a later order with that number does not
     * inherit the money.
     */
    public @Nullable OrderNo knownOrderNo() {
        return purpose == Purpose.NO_SUCH_ORDER ? null : orderNo;
    }
}
