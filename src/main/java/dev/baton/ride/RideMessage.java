package dev.baton.ride;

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

/** What can be said about a ride. {@link RideMessageName} says by whom and when. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "name")
@JsonSubTypes({
    @JsonSubTypes.Type(name = "REASSIGN", value = RideMessage.Reassign.class),
    @JsonSubTypes.Type(name = "RELEASE", value = RideMessage.Release.class),
    @JsonSubTypes.Type(name = "START", value = RideMessage.Start.class),
    @JsonSubTypes.Type(name = "FINISH", value = RideMessage.Finish.class),
    @JsonSubTypes.Type(name = "PAY", value = RideMessage.Pay.class),
    @JsonSubTypes.Type(name = "CANCEL", value = RideMessage.Cancel.class)
})
public sealed interface RideMessage extends OrderMessage {

    @Schema(
            name = "RideReassign",
            description = "A dispatcher gives the ride to this driver. DISPATCHING → AWAIT_CAR.",
            example = """
            {"name": "REASSIGN", "courierId": "7001", "reason": "顾客来电指定"}""")
    record Reassign(
            @NotNull Id courierId,
            @NotNull @Size(min = 1, max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements RideMessage {}

    @Schema(name = "RideRelease", description = "Looks for another driver. AWAIT_CAR → DISPATCHING.", example = """
            {"name": "RELEASE", "reason": "赶不过去"}""")
    record Release(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements RideMessage {}

    @Schema(name = "RideStart", description = "The driver takes the wheel. AWAIT_CAR → IN_SERVICE.", example = """
            {"name": "START"}""")
    record Start(@Nullable Instant occurredAt) implements RideMessage {}

    @Schema(
            name = "RideFinish",
            description = "Prices the trip and frees the driver. IN_SERVICE → AWAIT_PAYMENT.",
            example = """
            {"name": "FINISH", "distanceMeters": 12300}""")
    record Finish(
            @NotNull @Min(0) @Max(Tariff.MAX_METERS) Integer distanceMeters,
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt)
            implements RideMessage {}

    @Schema(name = "RidePay", description = "Always refused here. Only a signed callback pays an order.", example = """
            {"name": "PAY"}""")
    record Pay() implements RideMessage {}

    @Schema(name = "RideCancel", description = "Ends the ride before it has started.", example = """
            {"name": "CANCEL", "reason": "朋友来接了"}""")
    record Cancel(
            @Nullable @Size(max = MAX_TEXT) String reason,
            @Nullable Instant occurredAt) implements RideMessage {}
}
