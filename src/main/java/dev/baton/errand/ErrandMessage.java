package dev.baton.errand;

import static dev.baton.core.Role.COURIER;
import static dev.baton.core.Role.CUSTOMER;
import static dev.baton.core.Role.DISPATCHER;
import static dev.baton.core.Role.MERCHANT;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.money.settlement.Liable;
import dev.baton.money.settlement.Ruling;
import dev.baton.order.Assignee;
import dev.baton.order.OrderMessage;
import dev.baton.order.SentBy;
import dev.baton.platform.http.document.FirstExample;
import dev.baton.platform.support.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The messages that apps and dispatchers send to an errand. {@code permits} gives the order in which apps are offered
 * them.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "name")
public sealed interface ErrandMessage extends OrderMessage
        permits ErrandMessage.Pay,
                ErrandMessage.Accept,
                ErrandMessage.Release,
                ErrandMessage.Pickup,
                ErrandMessage.Sort,
                ErrandMessage.Unreachable,
                ErrandMessage.Deliver,
                ErrandMessage.Settle,
                ErrandMessage.Reschedule,
                ErrandMessage.Cancel,
                ErrandMessage.AskToCancel,
                ErrandMessage.KeepGoing,
                ErrandMessage.ReportProblem,
                ErrandMessage.Reassign,
                ErrandMessage.Correct,
                ErrandMessage.ResendNotice,
                ErrandMessage.ConfirmReceipt,
                ErrandMessage.MerchantAccept,
                ErrandMessage.Ready,
                ErrandMessage.RefundItem {

    @Schema(description = "Always refused here. Only a signed callback pays an order.", example = """
            {"name": "PAY"}""")
    @SentBy({})
    record Pay() implements ErrandMessage {}

    @Schema(description = "A rider takes the order.", example = """
            {"name": "ACCEPT"}""")
    @SentBy(COURIER)
    @FirstExample
    record Accept(@Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "Back to the pool, closed to this rider.", example = """
            {"name": "RELEASE", "reason": "车坏了"}""")
    @SentBy({COURIER, DISPATCHER})
    record Release(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "The rider has the parcels.", example = """
            {"name": "PICKUP", "pickupCode": "A-17", "parcelCount": 1}""")
    @SentBy(value = COURIER, once = true)
    record Pickup(
            @Nullable PickupCode pickupCode,
            @NotNull @Min(1) @Max(Consignment.MAX_PARCELS) Integer parcelCount,

            @Schema(description = "Type BUY: what the goods really cost") @Nullable @Min(0) @Max(Fen.LIMIT) Long goodsFen,

            @Nullable Instant occurredAt)
            implements ErrandMessage {

        @Override
        public Object facts() {
            return new Pickup(null, parcelCount, goodsFen, occurredAt);
        }
    }

    @Schema(description = "The optional scan at building sorting.", example = """
            {"name": "SORT", "buildingId": "12"}""")
    @SentBy(value = COURIER, once = true)
    record Sort(
            @NotNull @Size(min = 1, max = 64) String buildingId,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "The recipient does not answer. The third time asks a dispatcher.", example = """
            {"name": "UNREACHABLE", "storagePlace": "12号楼宿管处"}""")
    @SentBy(COURIER)
    record Unreachable(
            @Nullable @Size(max = 200) String storagePlace,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(
            description = "Handed over, with the proof that the order asks for. A dispatcher gives a reason instead.",
            example = """
            {"name": "DELIVER", "buildingId": "12"}""")
    @SentBy(
            value = {COURIER, DISPATCHER},
            once = true)
    record Deliver(
            @NotNull @Size(min = 1, max = 64) String buildingId,
            @Nullable @Size(max = 16) String receiptCode,
            @Nullable Id photoId,
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt)
            implements ErrandMessage {
        @Override
        public void checkFrom(Role sender) {
            if (sender.isStaff()) {
                Fields.required("reason", reason);
            }
        }

        @Override
        public Object facts() {
            return new Deliver(buildingId, null, photoId, reason, occurredAt);
        }
    }

    @Schema(description = "Pays the rider.", example = """
            {"name": "SETTLE"}""")
    @SentBy(
            value = {COURIER, DISPATCHER},
            once = true)
    record Settle(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "A new time. Deadlines move with it.", example = """
            {"name": "RESCHEDULE", "appointmentAt": "2027-03-01T18:00:00+08:00"}""")
    @SentBy({CUSTOMER, DISPATCHER})
    record Reschedule(
            @NotNull Instant appointmentAt,
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(
            description =
                    "Ends the order before pick-up, with a refund. A rider sends it only to agree to ASK_TO_CANCEL.",
            example = """
            {"name": "CANCEL", "reason": "自己去取了"}""")
    @SentBy(
            value = {CUSTOMER, MERCHANT, COURIER, DISPATCHER},
            once = true)
    record Cancel(
            @Nullable @Size(max = MAX_TEXT) String reason,

            @Schema(description = "Staff only. By default all that is left") @Nullable @Min(0) @Max(Fen.MAX_PAYMENT) Long refundFen,

            @Schema(description = "Staff only. By default its goods, if it has started")
            @Nullable @Min(0) @Max(Ruling.MAX_SHARE) Long merchantFen,

            @Schema(description = "Staff only. By default the platform") @Nullable Liable liable,

            @Schema(description = "Staff only. Which of the order's couriers is liable") @Nullable Id courierId,

            @Nullable Instant occurredAt)
            implements ErrandMessage {
        public static Cancel because(@Nullable String reason) {
            return new Cancel(reason, null, null, null, null, null);
        }

        @Override
        public void checkFrom(Role sender) {
            if (!sender.isStaff() && !ruling().equals(Ruling.NONE)) {
                throw Code.FORBIDDEN.because("只有员工可以指定取消时的金额", "Only staff may give amounts with CANCEL");
            }
        }

        public Ruling ruling() {
            return new Ruling(
                    refundFen, null, null, merchantFen, liable, liable == Liable.COURIER ? courierId : null, null);
        }
    }

    @Schema(
            description = "Asks the merchant or the rider who has started whether the order may be cancelled.",
            example = """
        {"name": "ASK_TO_CANCEL", "reason": "点错了"}""")
    @SentBy(value = CUSTOMER, once = true)
    record AskToCancel(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "Declines the customer's request to cancel.", example = """
        {"name": "KEEP_GOING", "reason": "已经做好了"}""")
    @SentBy(
            value = {MERCHANT, COURIER, DISPATCHER},
            once = true)
    record KeepGoing(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "Asks a dispatcher, and holds the settlement until they decide.", example = """
            {"name": "REPORT_PROBLEM", "kind": "DAMAGED", "note": "外箱破损"}""")
    @SentBy({COURIER, CUSTOMER, DISPATCHER})
    record ReportProblem(
            @NotNull ProblemKind kind,
            @Nullable @Size(max = MAX_TEXT) String note,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "A dispatcher gives the order to this rider.", example = """
            {"name": "REASSIGN", "courierId": "9004", "reason": "原骑手请假"}""")
    @SentBy(DISPATCHER)
    record Reassign(
            @NotNull Id courierId,
            @NotNull @Size(min = 1, max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage, Assignee.Choice {}

    @Schema(
            description =
                    "Mends the details; the price stays. A customer may change only the recipient and the pickup code.",
            example = """
            {"name": "CORRECT", "buildingId": "15", "reason": "顾客填错了楼栋"}""")
    @SentBy({CUSTOMER, DISPATCHER})
    record Correct(
            @Nullable @Size(max = 64) String buildingId,
            @Nullable PickupCode pickupCode,
            @Nullable @Min(1) @Max(Consignment.MAX_PARCELS) Integer parcelCount,
            @Nullable @Valid Recipient recipient,
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt)
            implements ErrandMessage {

        @Override
        public void checkFrom(Role sender) {
            if (sender.isStaff()) {
                Fields.required("reason", reason);
            } else if (buildingId != null || parcelCount != null) {
                throw Code.FORBIDDEN.because(
                        "楼栋和件数只能由调度员更改，请联系客服", "Only a dispatcher can change the building or the number of parcels");
            }
        }

        private record Facts(
                @Nullable String buildingId,
                boolean pickupCodeChanged,
                @Nullable Integer parcelCount,

                @JsonInclude(JsonInclude.Include.NON_DEFAULT)
                boolean recipientChanged,

                @Nullable String reason) {}

        @Override
        public Object facts() {
            return new Facts(buildingId, pickupCode != null, parcelCount, recipient != null, reason);
        }
    }

    @Schema(description = "A dispatcher sends the delivery notice once more.", example = """
            {"name": "RESEND_NOTICE", "reason": "顾客说没收到通知"}""")
    @SentBy(DISPATCHER)
    record ResendNotice(
            @NotNull @Size(min = 1, max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "The customer has the parcel, which pays the rider.", example = """
            {"name": "CONFIRM_RECEIPT"}""")
    @SentBy(value = CUSTOMER, once = true)
    record ConfirmReceipt(@Nullable Instant occurredAt) implements ErrandMessage {
        @Override
        public Optional<String> nameInOlderDiagrams() {
            return Optional.of("SETTLE");
        }
    }

    @Schema(
            description = "The merchant takes a takeaway order, which is then printed and offered to riders.",
            example = """
            {"name": "MERCHANT_ACCEPT"}""")
    @SentBy(value = MERCHANT, once = true)
    record MerchantAccept(@Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "The food is ready. Tells the rider.", example = """
            {"name": "READY"}""")
    @SentBy(value = MERCHANT, once = true)
    record Ready(@Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "A dish has run out. The customer is refunded at the merchant's expense.", example = """
            {"name": "REFUND_ITEM", "line": 0, "quantity": 1}""")
    @SentBy({MERCHANT, DISPATCHER})
    record RefundItem(
            @Schema(description = "Its place in items, from 0") @NotNull @Min(0) Integer line,

            @Schema(
                    description =
                            "How many of it are missing in all, so that two people who report the same refund it once")
            @NotNull @Min(1) Integer quantity,

            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt)
            implements ErrandMessage {}

    enum ProblemKind {
        LOST,
        DAMAGED,
        WRONG_DETAILS,
        REFUSED,
        OTHER
    }
}
