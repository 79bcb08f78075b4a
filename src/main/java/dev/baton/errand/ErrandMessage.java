package dev.baton.errand;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.baton.core.Id;
import dev.baton.order.OrderMessage;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What can be said about an errand. {@link MessageName} says by whom and when. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "name")
@JsonSubTypes({
    @JsonSubTypes.Type(name = "PAY", value = ErrandMessage.Pay.class),
    @JsonSubTypes.Type(name = "ACCEPT", value = ErrandMessage.Accept.class),
    @JsonSubTypes.Type(name = "RELEASE", value = ErrandMessage.Release.class),
    @JsonSubTypes.Type(name = "PICKUP", value = ErrandMessage.Pickup.class),
    @JsonSubTypes.Type(name = "SORT", value = ErrandMessage.Sort.class),
    @JsonSubTypes.Type(name = "UNREACHABLE", value = ErrandMessage.Unreachable.class),
    @JsonSubTypes.Type(name = "DELIVER", value = ErrandMessage.Deliver.class),
    @JsonSubTypes.Type(name = "SETTLE", value = ErrandMessage.Settle.class),
    @JsonSubTypes.Type(name = "RESCHEDULE", value = ErrandMessage.Reschedule.class),
    @JsonSubTypes.Type(name = "CANCEL", value = ErrandMessage.Cancel.class),
    @JsonSubTypes.Type(name = "REPORT_PROBLEM", value = ErrandMessage.ReportProblem.class),
    @JsonSubTypes.Type(name = "REASSIGN", value = ErrandMessage.Reassign.class),
    @JsonSubTypes.Type(name = "CORRECT", value = ErrandMessage.Correct.class),
    @JsonSubTypes.Type(name = "RESEND_NOTICE", value = ErrandMessage.ResendNotice.class)
})
public sealed interface ErrandMessage extends OrderMessage {

    @Schema(description = "Always refused here. Only a signed callback pays an order.", example = """
            {"name": "PAY"}""")
    record Pay() implements ErrandMessage {}

    @Schema(description = "A rider takes the order. PAID → ACCEPTED.", example = """
            {"name": "ACCEPT"}""")
    record Accept(@Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "Back to the pool, closed to this rider. ACCEPTED → PAID.", example = """
            {"name": "RELEASE", "reason": "车坏了"}""")
    record Release(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "The rider has the parcels. ACCEPTED → PICKED.", example = """
            {"name": "PICKUP", "pickupCode": "A-17", "parcelCount": 1}""")
    record Pickup(
            @Nullable PickupCode pickupCode,
            @NotNull @Min(1) @Max(Consignment.MAX_PARCELS) Integer parcelCount,
            @Nullable Instant occurredAt)
            implements ErrandMessage {

        @Override
        public Object facts() {
            return new Pickup(null, parcelCount, occurredAt);
        }
    }

    @Schema(description = "The optional scan at building sorting, while PICKED.", example = """
            {"name": "SORT", "buildingId": "12"}""")
    record Sort(
            @NotNull @Size(min = 1, max = 64) String buildingId,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(
            description = "The recipient does not answer, while PICKED. The third time asks a dispatcher.",
            example = """
            {"name": "UNREACHABLE", "storagePlace": "12号楼宿管处"}""")
    record Unreachable(
            @Nullable @Size(max = 200) String storagePlace,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "Handed over. PICKED → DELIVERED. A dispatcher adds a reason.", example = """
            {"name": "DELIVER", "buildingId": "12"}""")
    record Deliver(
            @NotNull @Size(min = 1, max = 64) String buildingId,
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt)
            implements ErrandMessage {}

    @Schema(description = "Pays the rider. DELIVERED → COMPLETED.", example = """
            {"name": "SETTLE"}""")
    record Settle(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "A new time, before DELIVERED. Deadlines move with it.", example = """
            {"name": "RESCHEDULE", "appointmentAt": "2027-03-01T18:00:00+08:00"}""")
    record Reschedule(
            @NotNull Instant appointmentAt,
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "Ends the order before pick-up, with a refund.", example = """
            {"name": "CANCEL", "reason": "自己去取了"}""")
    record Cancel(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "Asks a dispatcher, and holds the settlement until they decide.", example = """
            {"name": "REPORT_PROBLEM", "kind": "DAMAGED", "note": "外箱破损"}""")
    record ReportProblem(
            @NotNull ProblemKind kind,
            @Nullable @Size(max = MAX_TEXT) String note,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "A dispatcher gives the order to this rider.", example = """
            {"name": "REASSIGN", "courierId": "9004", "reason": "原骑手请假"}""")
    record Reassign(
            @NotNull Id courierId,
            @NotNull @Size(min = 1, max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    @Schema(description = "A dispatcher mends the details, before DELIVERED. The price stays.", example = """
            {"name": "CORRECT", "buildingId": "15", "reason": "顾客填错了楼栋"}""")
    record Correct(
            @Nullable @Size(max = 64) String buildingId,
            @Nullable PickupCode pickupCode,
            @Nullable @Min(1) @Max(Consignment.MAX_PARCELS) Integer parcelCount,
            @NotNull @Size(min = 1, max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt)
            implements ErrandMessage {

        private record Facts(
                @Nullable String buildingId,
                boolean pickupCodeChanged,
                @Nullable Integer parcelCount,
                String reason) {}

        @Override
        public Object facts() {
            return new Facts(buildingId, pickupCode != null, parcelCount, reason);
        }
    }

    @Schema(description = "A dispatcher sends the delivery notice once more.", example = """
            {"name": "RESEND_NOTICE", "reason": "顾客说没收到通知"}""")
    record ResendNotice(
            @NotNull @Size(min = 1, max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements ErrandMessage {}

    enum ProblemKind {
        LOST,
        DAMAGED,
        WRONG_DETAILS,
        REFUSED,
        OTHER
    }
}
