package dev.baton.errand;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.parties.campus.Building;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the rider is to do, as the customer gave it and a dispatcher may have corrected it. The recipient is erased some
 * time after the end.
 */
public record Consignment(
        ErrandType type,
        Id campusId,
        Building building,
        String pickupPoint,
        int parcelCount,
        ParcelSize size,
        @Nullable PickupCode pickupCode,
        @Nullable Recipient recipient,
        @Nullable String note,
        List<OrderItem> items,
        @Nullable Instant appointmentAt) {

    public static final int MAX_PARCELS = 20;

    public Consignment corrected(Building to, int count, @Nullable PickupCode code, @Nullable Recipient whom) {
        return new Consignment(type, campusId, to, pickupPoint, count, size, code, whom, note, items, appointmentAt);
    }

    public Consignment appointed(Instant at) {
        return new Consignment(
                type, campusId, building, pickupPoint, parcelCount, size, pickupCode, recipient, note, items, at);
    }

    public Consignment withItems(List<OrderItem> others) {
        return new Consignment(
                type,
                campusId,
                building,
                pickupPoint,
                parcelCount,
                size,
                pickupCode,
                recipient,
                note,
                others,
                appointmentAt);
    }

    public boolean isFromAMenu() {
        return items.stream().anyMatch(item -> item.dishId() != null);
    }

    /** Whether the rider's scan is compared with a code. */
    public boolean hasCodeToCheck() {
        return type == ErrandType.PICKUP && pickupCode != null;
    }

    /** Whether the rider might expect a code, but the customer gave none. */
    public boolean lacksCode() {
        return type == ErrandType.PICKUP && pickupCode == null;
    }

    /** Empty if the rider has scanned this consignment. */
    public Optional<Refusal> mismatchWith(ErrandMessage.Pickup scan) {
        if (hasCodeToCheck() && scan.pickupCode() == null) {
            return Optional.of(Code.WRONG_PICKUP_CODE.because("请输入取件码", "A pickup code is needed"));
        }
        if (hasCodeToCheck() && !requireNonNull(pickupCode).matches(requireNonNull(scan.pickupCode()))) {
            return Optional.of(Code.WRONG_PICKUP_CODE.because("取件码不符，请核对包裹", "Wrong pickup code; check the parcel"));
        }
        return scan.parcelCount() == parcelCount
                ? Optional.empty()
                : Optional.of(Code.PARCEL_COUNT_MISMATCH.because(
                        "件数不符：订单为 %s 件", "Wrong parcel count: the order has %s", parcelCount));
    }

    public Bilingual summary() {
        Bilingual bulk = switch (size) {
            case SMALL -> new Bilingual("", "");
            case MEDIUM -> new Bilingual("（中件）", " (medium)");
            case LARGE -> new Bilingual("（大件）", " (large)");
        };
        return new Bilingual("%s，%s 件%s，送至 %s", "%s, %s parcel(s)%s, to %s")
                .with(isFromAMenu() ? new Bilingual("外卖", "Meal") : type.title(), parcelCount, bulk, building.spoken());
    }
}
