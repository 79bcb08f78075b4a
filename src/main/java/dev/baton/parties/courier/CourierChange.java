package dev.baton.parties.courier;

import dev.baton.core.BadValue;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Refusal;
import dev.baton.platform.support.ClearedFields;
import dev.baton.platform.support.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

@Schema(example = """
        {"name": "骑手 9003", "phone": "13800009003", "kind": "RIDER", "campusId": "sample", "approved": true}""")
public record CourierChange(
        @Nullable @Size(min = 1, max = 64) String name,
        @Nullable Phone phone,
        Courier.@Nullable Kind kind,
        @Nullable Id campusId,
        @Nullable Boolean approved,
        @Nullable Boolean enabled,
        @Nullable Boolean takesOnlineOrders,
        @Nullable Boolean accountBlocked,
        @Nullable @Min(1) @Max(1000) Integer capacity,

        @Schema(description = "Fields to empty: campusId") @Nullable @Size(max = ClearedFields.MOST) List<@NotNull @Size(max = 64) String> clear) {

    public Courier onto(Id id, Optional<Courier> stored, UnaryOperator<Id> knownCampus) {
        Courier.Kind newKind = Fields.required("kind", kind, stored, Courier::kind);
        return new Courier(
                id,
                Fields.required("name", name, stored, Courier::name),
                Fields.required("phone", newPhone(stored), stored, Courier::phone),
                newKind,
                ClearedFields.of(clear, "campusId")
                        .valueOf(
                                "campusId",
                                campusId == null ? null : knownCampus.apply(campusId),
                                stored.map(Courier::campusId)),
                Fields.required("approved", approved, stored, Courier::approved),
                Fields.optional(enabled, stored, Courier::enabled, true),
                Fields.optional(takesOnlineOrders, stored, Courier::takesOnlineOrders, true),
                Fields.optional(accountBlocked, stored, Courier::accountBlocked, false),
                // A change of kind resets the capacity, so a rider who becomes a driver does not keep a capacity of
                // ten.
                Fields.optional(
                        capacity,
                        stored.filter(old -> old.kind() == newKind),
                        Courier::capacity,
                        newKind.usualCapacity()),
                stored.map(Courier::online).orElse(false),
                stored.map(Courier::lastSeen).orElse(null));
    }

    private @Nullable Phone newPhone(Optional<Courier> stored) {
        return phone == null || stored.map(Courier::phone).equals(Optional.of(phone)) ? null : asACouriers(phone);
    }

    public static Phone asACouriers(Phone phone) {
        try {
            return phone.asACouriers();
        } catch (BadValue bad) {
            throw Refusal.invalid("phone", bad.why());
        }
    }
}
