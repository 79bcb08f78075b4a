package dev.baton.errand;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.order.command.OrderPlacement;
import dev.baton.print.paper.Item;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(example = """
        {"type": "PICKUP", "campusId": "sample", "buildingId": "12", "pickupPoint": "东门菜鸟驿站", "parcelCount": 1,
         "pickupCode": "A-17", "recipient": {"name": "收件人", "phone": "13800000000", "room": "305"}}""")
public record NewErrand(
        @NotNull ErrandType type,
        @NotNull Id campusId,
        @NotNull @Size(min = 1, max = 64) String buildingId,

        @Schema(description = "Required, unless the items are dishes") @Nullable @Size(min = 1, max = 200) String pickupPoint,

        @Schema(description = "Required, unless the items are dishes") @Nullable @Min(1) @Max(Consignment.MAX_PARCELS) Integer parcelCount,

        @Schema(description = "Without it, SMALL") @Nullable ParcelSize size,
        @NotNull @Valid Recipient recipient,
        @Nullable PickupCode pickupCode,
        @Nullable Instant appointmentAt,
        @Nullable @Size(max = 500) String note,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long tipFen,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long goodsFen,

        @Schema(description = "Admins and merchants only, and they must give it") @Nullable Id customerId,

        @Schema(description = "Admins only") @Nullable OrderNo orderNo,

        @Schema(description = "For a takeaway order. A customer names only dishes of its menu") @Nullable Id merchantId,

        @Schema(description = "A takeaway order's goods") @Nullable @Size(min = 1, max = Item.MAX_ON_A_TICKET) List<@NotNull @Valid NewItem> items,

        @Schema(description = "The total that the customer has seen. Any other is PRICE_CHANGED") @Nullable @Min(0) Long expectedAmountFen)
        implements OrderPlacement.Request, ErrandPricing.Request {}
