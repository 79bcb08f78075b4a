package dev.baton.ride;

import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.order.command.OrderPlacement;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Schema(example = """
        {"pickup": {"lng": 116.397, "lat": 39.909, "address": "东长安街"},
         "destination": {"lng": 116.481, "lat": 39.996, "address": "望京"}, "phone": "13800000000"}""")
public record NewRide(
        @NotNull @Valid Place pickup,
        @NotNull @Valid Place destination,
        @NotNull Phone phone,

        @Schema(description = "The car's number plate") @Nullable @Size(max = 16) String plate,

        @Schema(description = "Books the ride, up to 30 days ahead") @Nullable Instant appointmentAt,

        @Schema(description = "The driver to ask first") @Nullable Id preferredCourierId,

        @Schema(description = "Admins only, and they must give it") @Nullable Id customerId,

        @Schema(description = "Admins only") @Nullable OrderNo orderNo)
        implements OrderPlacement.Request {}
