package dev.baton.money.payment;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;

/** Something that an order's customer pays after its first payment. */
public record Charge(
        String chargeNo,
        @JsonIgnore OrderNo orderNo,
        Kind kind,
        Fen amountFen,
        Status status,
        @JsonIgnore Instant deadline) {

    @Schema(name = "ChargeKind")
    public enum Kind {
        TIP,
        GOODS
    }

    @Schema(name = "ChargeStatus")
    public enum Status {
        DUE,
        PAID,
        VOID
    }

    /** Published in the transaction in which the charge was paid or voided. */
    public record Ended(Charge charge) {}
}
