package dev.baton.errand.view;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.TypedInput;
import dev.baton.errand.Errand;
import dev.baton.errand.store.ErrandTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Groups a rider's accepted errands by where they are fetched, so that one trip collects them all. */
@Service
public class PickupGroups {

    public record PickupGroup(
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Id merchantId,

            String pickupPoint,
            List<OrderNo> orderNos) {}

    private record Place(@Nullable Id merchantId, @Nullable String pickupPoint) {}

    private final ErrandTable errands;

    PickupGroups(ErrandTable errands) {
        this.errands = errands;
    }

    /** In the order of each group's oldest errand. */
    public List<PickupGroup> of(Id rider) {
        return errands.awaitingPickupBy(rider).stream()
                .collect(Collectors.groupingBy(PickupGroups::placeOf, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(group -> new PickupGroup(
                        group.get(0).order().merchantId(),
                        group.get(0).consignment().pickupPoint(),
                        group.stream().map(Errand::no).toList()))
                .toList();
    }

    private static Place placeOf(Errand errand) {
        Id merchant = errand.order().merchantId();
        return new Place(
                merchant,
                merchant == null ? TypedInput.fold(errand.consignment().pickupPoint()) : null);
    }
}
