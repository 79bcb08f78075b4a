package dev.baton.money.payment.refund;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Provider;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** @param failures the number of attempts that the provider has confirmed as failed */
public record Refund(
        String refundNo,
        @JsonIgnore OrderNo orderNo,
        String transactionId,
        Fen amountFen,
        Status status,
        @JsonIgnore Provider provider,
        @JsonIgnore Fen paid,
        @JsonIgnore int failures,
        @JsonIgnore Instant deadline,
        @JsonIgnore @Nullable Account liable) {

    /** Only SUCCEEDED is final: after a failure the customer is still owed the money, and a dispatcher gets a task. */
    @Schema(name = "RefundStatus")
    public enum Status {
        PENDING,
        UNKNOWN,
        FAILED,
        SUCCEEDED
    }
}
