package dev.baton.parties.campus;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Editable;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A campus with its buildings and prices.
 *
 * @param pickUpWithinSeconds this campus's own pick-up deadline, or 0 to use the default
 * @param enabled false for a campus that takes no new orders
 * @param condition a word such as RAIN, which the operator's tables and gateways read
 */
public record Campus(
        Id id,
        String name,
        List<Building> buildings,
        Fen baseFeeFen,
        Fen perExtraParcelFen,
        int commissionBps,
        int pickUpWithinSeconds,
        boolean enabled,
        @Nullable String condition,
        @JsonUnwrapped ErrandTerms terms)
        implements Editable {

    /** Finds a building by its id, or by its name if only one building has that name. */
    public Optional<Building> building(String typed) {
        return only(building -> TypedInput.same(building.id(), typed))
                .or(() -> only(building -> TypedInput.same(building.name(), typed)));
    }

    public Building requireBuilding(String typed) {
        Building found = building(typed)
                .orElseThrow(() -> Refusal.invalid("buildingId", "不是%s的楼栋", "is no building of %s", name));
        if (!found.takesOrders()) {
            throw Refusal.invalid("buildingId", "暂停配送：%s", "takes no orders at present: %s", found.name());
        }
        return found;
    }

    public Fen fee(int parcelCount) {
        return baseFeeFen.plus(perExtraParcelFen.times(parcelCount - 1));
    }

    private Optional<Building> only(Predicate<Building> test) {
        List<Building> found = buildings.stream().filter(test).toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }
}
