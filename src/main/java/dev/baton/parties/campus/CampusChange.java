package dev.baton.parties.campus;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.ClearedFields;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Schema(example = """
        {"name": "东校区", "buildings": [{"id": "12", "name": "12号楼"}], "baseFeeFen": 300, "perExtraParcelFen": 100, "commissionBps": 2000}""")
public record CampusChange(
        @Nullable @Size(min = 1, max = 64) String name,
        @Nullable @Size(min = 1, max = 1000) List<@NotNull @Valid Building> buildings,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long baseFeeFen,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long perExtraParcelFen,
        @Nullable @Min(0) @Max(10_000) Integer commissionBps,
        @Nullable @Min(0) @Max(86_400) Integer pickUpWithinSeconds,
        ErrandTerms.@Nullable DeliveryProof deliveryProof,
        @Nullable Boolean riderMaySettle,
        @Nullable @Min(0) @Max(30 * 86_400) Integer holdEarningsSeconds,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long cancelFeeFen,
        @Nullable @Min(0) @Max(86_400) Integer freeCancelSeconds,
        @Nullable @Min(0) @Max(86_400) Integer askAfterSeconds,
        @Nullable @Min(0) @Max(86_400) Integer payWithinSeconds,
        @Nullable @Min(0) @Max(86_400) Integer poolForSeconds,
        @Nullable @Min(0) @Max(86_400) Integer deliverWithinSeconds,
        @Nullable @Min(0) @Max(30 * 86_400) Integer settleAfterSeconds,

        @Schema(description = "A word such as RAIN, for the operator's tables and gateways") @Nullable @Size(max = 40) String condition,

        @Nullable Boolean enabled,

        @Schema(description = "Fields to empty: condition") @Nullable @Size(max = ClearedFields.MOST) List<@NotNull @Size(max = 64) String> clear) {

    public void requireOnlyTheCondition() {
        if (Json.tree(this)
                .propertyStream()
                .anyMatch(field -> !field.getValue().isNull()
                        && !List.of("condition", "clear").contains(field.getKey()))) {
            throw Code.FORBIDDEN.because("调度员只能更改校区的天气等状况", "A dispatcher changes only a campus's condition");
        }
    }

    Campus onto(Id id, Optional<Campus> stored) {
        return new Campus(
                stored.map(Campus::id).orElse(id),
                Fields.required("name", name, stored, Campus::name),
                distinct(Fields.required("buildings", buildings, stored, Campus::buildings)),
                Fen.of(Fields.required(
                        "baseFeeFen",
                        baseFeeFen,
                        stored,
                        campus -> campus.baseFeeFen().value())),
                Fen.of(Fields.required(
                        "perExtraParcelFen",
                        perExtraParcelFen,
                        stored,
                        campus -> campus.perExtraParcelFen().value())),
                Fields.required("commissionBps", commissionBps, stored, Campus::commissionBps),
                Fields.optional(pickUpWithinSeconds, stored, Campus::pickUpWithinSeconds, 0),
                Fields.optional(enabled, stored, Campus::enabled, true),
                ClearedFields.of(clear, "condition")
                        .valueOf(
                                "condition", condition == null ? null : word(condition), stored.map(Campus::condition)),
                onto(stored.map(Campus::terms).orElse(ErrandTerms.DEFAULTS)));
    }

    private static String word(String typed) {
        String word = TypedInput.fold(typed);
        if (!word.matches("[\\p{L}\\p{N}_-]{1,40}")) {
            throw Refusal.invalid("condition", "须为一个词，如 RAIN", "must be one word, such as RAIN");
        }
        return word;
    }

    private ErrandTerms onto(ErrandTerms stored) {
        return new ErrandTerms(
                requireNonNullElse(deliveryProof, stored.deliveryProof()),
                requireNonNullElse(riderMaySettle, stored.riderMaySettle()),
                requireNonNullElse(holdEarningsSeconds, stored.holdEarningsSeconds()),
                Fen.orElse(cancelFeeFen, stored.cancelFeeFen()),
                requireNonNullElse(freeCancelSeconds, stored.freeCancelSeconds()),
                requireNonNullElse(askAfterSeconds, stored.askAfterSeconds()),
                requireNonNullElse(payWithinSeconds, stored.payWithinSeconds()),
                requireNonNullElse(poolForSeconds, stored.poolForSeconds()),
                requireNonNullElse(deliverWithinSeconds, stored.deliverWithinSeconds()),
                requireNonNullElse(settleAfterSeconds, stored.settleAfterSeconds()));
    }

    private static List<Building> distinct(List<Building> buildings) {
        var seen = new HashSet<String>();
        for (Building building : buildings) {
            if (!seen.add(TypedInput.fold(building.id()))) {
                throw Refusal.invalid("buildings", "中编号 %s 重复", "has the id %s twice", building.id());
            }
        }
        return buildings.stream()
                .map(building -> new Building(TypedInput.tidy(building.id()), building.name(), building.enabled()))
                .toList();
    }
}
