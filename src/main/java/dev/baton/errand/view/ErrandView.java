package dev.baton.errand.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.errand.CancelRequest;
import dev.baton.errand.Delivery;
import dev.baton.errand.ErrandType;
import dev.baton.errand.OrderItem;
import dev.baton.errand.ParcelSize;
import dev.baton.errand.PickupCode;
import dev.baton.errand.ReceiptCode;
import dev.baton.errand.Recipient;
import dev.baton.order.Ending;
import dev.baton.order.LogSummary;
import dev.baton.order.OrderStatus;
import dev.baton.parties.campus.ErrandTerms;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.merchant.Merchant;
import dev.baton.platform.engine.diagram.table.Surcharge;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An errand as one caller may see it. */
public record ErrandView(
        OrderNo orderNo,
        OrderStatus status,
        ErrandType type,
        Id campusId,
        String buildingId,
        String pickupPoint,
        int parcelCount,
        ParcelSize size,
        Fen amountFen,
        Fen feeFen,
        @Schema(description = "Part of feeFen") List<Surcharge> surcharges,
        Fen tipFen,
        Fen goodsFen,
        @Nullable Id merchantId,
        List<OrderItem> items,
        @Nullable Id courierId,
        Courier.@Nullable Contact courier,
        @Nullable Instant appointmentAt,

        @Schema(description = "When the current wait runs out") @Nullable Instant deadlineAt,

        int contactAttempts,
        @Nullable String storagePlace,
        boolean settlementHeld,

        @Schema(description = "What this caller may send now")
        List<String> allowedMessages,

        Instant createdAt,

        @Schema(description = "False where the rider has no code to check")
        boolean hasPickupCode,

        @Schema(description = "What the goods really cost, if that was not goodsFen") @Nullable Fen goodsCostFen,

        ErrandTerms.DeliveryProof deliveryProof,
        Delivery.@Nullable Proof proof,

        @Schema(description = "For the customer and staff") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable ReceiptCode receiptCode,

        @Schema(description = "What it would cost the customer to cancel now")
        Fen cancelFeeFen,

        @Nullable Instant freeCancelUntil,

        @Schema(description = "The merchant's running number of the day, given at the payment") @Nullable Integer dayNo,

        @Schema(description = "True while a paid order waits for MERCHANT_ACCEPT")
        boolean awaitsMerchant,

        @Nullable Instant readyAt,

        @Schema(description = "The platform's part of the goods. For the merchant and staff")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable Fen goodsCommissionFen,

        @Schema(description = "True once the customer must ask before cancelling")
        boolean started,

        @Nullable CancelRequest cancelRequest,

        @Schema(description = "goodsFen, and what the customer has added for the goods since")
        Fen goodsBudgetFen,

        @Schema(description = "The price that the rider has reported, while it waits for the customer's money")
        @Nullable Fen goodsAskedFen,

        String buildingName,
        Merchant.@Nullable Contact merchant,

        @Schema(description = "For whoever may see the recipient, and the merchant") @Nullable String note,

        @Schema(description = "Without later tips. For couriers and staff")
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable Fen earningFen,

        List<LogSummary.Stage> stages,
        @JsonUnwrapped @Nullable Ending ending,
        @JsonUnwrapped @Nullable Personal personal) {

    /** For the customer, staff, and the rider while the order is unfinished. */
    public record Personal(
            Id customerId,
            @Nullable Recipient recipient,
            @Nullable PickupCode pickupCode) {}
}
