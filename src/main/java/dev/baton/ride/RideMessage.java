package dev.baton.ride;

import static dev.baton.core.Role.COURIER;
import static dev.baton.core.Role.CUSTOMER;
import static dev.baton.core.Role.DISPATCHER;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.baton.core.Id;
import dev.baton.grab.Assignee;
import dev.baton.order.OrderMessage;
import dev.baton.order.SentBy;
import io.swagger.v3.oas.annotations.media.Schema;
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
                RideMessage.Start,
                RideMessage.Finish,
                RideMessage.Pay,
                RideMessage.Cancel {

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

    @Schema(name = "RideStart", description = "The driver takes the wheel.", example = """
            {"name": "START"}""")
    @SentBy(value = COURIER, once = true)
    record Start(@Nullable Instant occurredAt) implements RideMessage {}

    @Schema(name = "RideFinish", description = "Prices the trip and frees the driver.", example = """
            {"name": "FINISH", "distanceMeters": 12300}""")
    @SentBy(
            value = {COURIER, DISPATCHER},
            once = true)
    record Finish(
            @NotNull @Min(0) @Max(Tariff.MAX_METERS) Integer distanceMeters,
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
}
