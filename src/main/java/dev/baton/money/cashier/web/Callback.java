package dev.baton.money.cashier.web;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** The body of a callback from the cashier. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
sealed interface Callback {

    @Schema(description = "Money came in.", example = """
            {"type": "payment.succeeded", "data": {"orderNo": "ORD-20260001", "transactionId": "TX-1", "amountFen": 300}}""")
    @JsonTypeName("payment.succeeded")
    record PaymentSucceeded(@NotNull @Valid PaymentData data) implements Callback {}

    @Schema(description = "The customer has the money back.", example = """
            {"type": "refund.succeeded", "data": {"refundNo": "T20260901-7K3QF9X2MB"}}""")
    @JsonTypeName("refund.succeeded")
    record RefundSucceeded(@NotNull @Valid RefundData data) implements Callback {}

    @Schema(description = "No money went back. A dispatcher is asked.", example = """
            {"type": "refund.failed", "data": {"refundNo": "T20260901-7K3QF9X2MB"}}""")
    @JsonTypeName("refund.failed")
    record RefundFailed(@NotNull @Valid RefundData data) implements Callback {}

    @Schema(description = "The payee has the money.", example = """
        {"type": "payout.succeeded", "data": {"withdrawalNo": "W202609017K3QF9X2MB"}}""")
    @JsonTypeName("payout.succeeded")
    record PayoutSucceeded(@NotNull @Valid PayoutData data) implements Callback {}

    @Schema(description = "No money was sent, and none will be. The amount goes back into the wallet.", example = """
        {"type": "payout.failed", "data": {"withdrawalNo": "W202609017K3QF9X2MB"}}""")
    @JsonTypeName("payout.failed")
    record PayoutFailed(@NotNull @Valid PayoutData data) implements Callback {}

    record PaymentData(
            @NotNull OrderNo orderNo,
            @Nullable @Size(max = 64) String chargeNo,
            @NotNull @Size(min = 1, max = 128) String transactionId,
            @NotNull @Min(1) @Max(Fen.MAX_PAYMENT) Long amountFen) {}

    record RefundData(@NotNull @Size(min = 1, max = 64) String refundNo) {}

    record PayoutData(@NotNull @Size(min = 1, max = 64) String withdrawalNo) {}
}
