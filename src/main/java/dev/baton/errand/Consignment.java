package dev.baton.errand;

import dev.baton.core.Id;
import dev.baton.core.Sentence;
import dev.baton.parties.campus.Building;
import dev.baton.print.paper.Item;
import java.util.List;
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
        @Nullable PickupCode pickupCode,
        @Nullable Recipient recipient,
        @Nullable String note,
        List<Item> items) {

    public static final int MAX_PARCELS = 20;

    Consignment corrected(Building newBuilding, int newCount, @Nullable PickupCode newCode) {
        return new Consignment(type, campusId, newBuilding, pickupPoint, newCount, newCode, recipient, note, items);
    }

    Sentence summary() {
        return new Sentence("%s，%s 件，送至 %s", "%s, %s parcel(s), to %s")
                .with(type.title(), parcelCount, building.spoken());
    }
}
