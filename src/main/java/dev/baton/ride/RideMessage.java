package dev.baton.ride;

import static dev.baton.core.Role.COURIER;
import static dev.baton.core.Role.CUSTOMER;
import static dev.baton.core.Role.DISPATCHER;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.money.complaint.Complaint;
import dev.baton.order.Assignee;
import dev.baton.order.OrderMessage;
import dev.baton.order.SentBy;
import dev.baton.parties.courier.Position;
import dev.baton.platform.http.document.FirstExample;
import dev.baton.ride.fare.Tariff;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The messages that apps and dispatchers send to a ride. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "name")
public sealed interface RideMessage extends OrderMessage
        permits RideMessage.Reassign,
                RideMessage.Release,
                RideMessage.Arrive,
                RideMessage.NoShow,
                RideMessage.Start,
                RideMessage.Finish,
                RideMessage.Pay,
                RideMessage.Cancel,
                RideMessage.AdjustFare,
                RideMessage.ReportProblem {

    @Schema(name = "RideReassign", description = "A dispatcher gives the ride to this driver.", example = """
            {"name": "REASSIGN", "courierId": "7001", "reason": "顾客来电指定"}""")
    @SentBy(DISPATCHER)
    record Reassign(
            @NotNull Id courierId,
            @NotNull @Size(min = 1, max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements RideMessage, Assignee.Choice {}

    @Schema(name = "RideRelease", description = "Looks for another driver.", example = """
            {"name": "RELEASE", "reason": "赶不过去"}""")
    @SentBy({COURIER, DISPATCHER})
    record Release(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements RideMessage {}

    @Schema(name = "RideArrive", description = "The driver is at the pickup. The wait begins.", example = """
            {"name": "ARRIVE", "position": {"lng": 116.397, "lat": 39.909}}""")
    @SentBy(value = COURIER, once = true, againAfterARelease = true)
    @FirstExample
    record Arrive(
            @Nullable @Valid Position position, @Nullable Instant occurredAt) implements RideMessage {
        @Override
        public Object facts() {
            return new Arrive(null, occurredAt);
        }
    }

    @Schema(
            name = "RideNoShow",
            description = "The free wait is over and the passenger has not come. Cancels the ride.",
            example = """
            {"name": "NO_SHOW"}""")
    @SentBy(value = COURIER, once = true)
    record NoShow(@Nullable Instant occurredAt) implements RideMessage {
        private record Facts(String reason) {}

        @Override
        public Object facts() {
            return new Facts(name());
        }
    }

    @Schema(name = "RideStart", description = "The driver takes the wheel.", example = """
            {"name": "START"}""")
    @SentBy(value = COURIER, once = true)
    record Start(
            @Nullable @Valid Position position, @Nullable Instant occurredAt) implements RideMessage {
        @Override
        public Object facts() {
            return new Start(null, occurredAt);
        }
    }

    @Schema(name = "RideFinish", description = "Prices the trip and frees the driver.", example = """
            {"name": "FINISH", "distanceMeters": 12300}""")
    @SentBy(
            value = {COURIER, DISPATCHER},
            once = true)
    record Finish(
            @NotNull @Min(0) @Max(Tariff.MAX_METERS) Integer distanceMeters,

            @Schema(description = "Tolls and parking, the driver's in full") @Nullable @Min(0) @Max(Fen.LIMIT) Long extrasFen,

            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt)
            implements RideMessage {}

    @Schema(name = "RidePay", description = "Always refused here. Only a signed callback pays an order.", example = """
            {"name": "PAY"}""")
    @SentBy({})
    record Pay() implements RideMessage {}

    @Schema(name = "RideCancel", description = "Ends the ride before it has started.", example = """
            {"name": "CANCEL", "reason": "朋友来接了"}""")
    @SentBy(
            value = {CUSTOMER, DISPATCHER},
            once = true)
    record Cancel(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements RideMessage {}

    @Schema(name = "RideAdjustFare", description = "A dispatcher sets the total, before it is paid.", example = """
            {"name": "ADJUST_FARE", "amountFen": 4500, "reason": "司机绕路"}""")
    @SentBy(DISPATCHER)
    record AdjustFare(
            @NotNull @Min(1) @Max(Fen.LIMIT) Long amountFen,
            @NotNull @Size(min = 1, max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt)
            implements RideMessage {}

    @Schema(
            name = "RideReportProblem",
            description = "Asks a dispatcher. If the fare is paid first, it becomes a complaint.",
            example = """
            {"name": "REPORT_PROBLEM", "kind": "OVERCHARGED", "note": "只开了四公里"}""")
    @SentBy({COURIER, CUSTOMER, DISPATCHER})
    record ReportProblem(
            @NotNull ProblemKind kind,
            @Nullable @Size(max = MAX_TEXT) String note,
            @Nullable Instant occurredAt) implements RideMessage {}

    /** It has all of an errand's kinds, so that one form serves both. */
    @Schema(name = "RideProblemKind")
    enum ProblemKind {
        ACCIDENT,
        OVERCHARGED,
        LOST,
        DAMAGED,
        WRONG_DETAILS,
        REFUSED,
        OTHER;

        public Complaint.Kind asComplaint() {
            return switch (this) {
                case OVERCHARGED -> Complaint.Kind.OVERCHARGED;
                case LOST -> Complaint.Kind.LOST;
                case ACCIDENT, DAMAGED -> Complaint.Kind.DAMAGED;
                case WRONG_DETAILS, REFUSED, OTHER -> Complaint.Kind.OTHER;
            };
        }
    }
}
