package dev.baton.money.payment.charge;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;

/**
 * Something that an order's customer pays after its first payment.
 *
 * @param offered whether the customer raised it. Such a charge is no debt, and lapses if it stays unpaid.
 */
public record Charge(
        String chargeNo,
        @JsonIgnore OrderNo orderNo,
        Kind kind,
        Fen amountFen,
        Status status,
        @JsonIgnore Instant deadline,
        @JsonIgnore boolean offered) {

    @Schema(name = "ChargeKind")
    public enum Kind {
        TIP("小费", "a tip"),
        GOODS("超出预付的货款", "goods that cost more"),
        CANCEL_FEE("取消费", "the cancellation fee");

        private final Bilingual title;

        Kind(String zh, String en) {
            this.title = new Bilingual(zh, en);
        }

        Bilingual title() {
            return title;
        }
    }

    @Schema(name = "ChargeStatus")
    public enum Status {
        DUE,
        PAID,
        VOID
    }

    /** Whether it raises what the rider may spend on the goods. What they do not spend is refunded. */
    public boolean addsToBudget() {
        return offered && kind == Kind.GOODS;
    }

    /** Published in the transaction in which the charge was paid or voided. */
    public record Ended(Charge charge) {}
}
