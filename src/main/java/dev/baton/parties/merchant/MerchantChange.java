package dev.baton.parties.merchant;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.TimeOfDay;
import dev.baton.platform.support.ClearedFields;
import dev.baton.platform.support.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

@Schema(example = """
        {"name": "二食堂面馆", "phone": "13800005001"}""")
public record MerchantChange(
        @Nullable @Size(min = 1, max = 64) String name,
        @Nullable Phone phone,
        @Nullable @Size(max = 200) String address,
        @Nullable Boolean mayReprint,
        @Nullable @Min(0) @Max(86_400) Integer acceptWithinSeconds,
        @Nullable @Min(0) @Max(10_000) Integer commissionBps,
        @Nullable Boolean open,
        @Nullable Boolean enabled,

        @Schema(description = "Empty for all") @Nullable @Size(max = 200) List<@NotNull Id> campusIds,

        @Schema(description = "Empty for always") @Nullable @Size(max = 28) List<OpeningHours.@NotNull @Valid Period> hours,

        @Nullable @Size(max = 200) List<@NotNull LocalDate> holidays,
        @Nullable TimeOfDay dayEndsAt,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long minOrderFen,

        @Schema(description = "Fields to empty: phone, address") @Nullable @Size(max = ClearedFields.MOST) List<@NotNull @Size(max = 64) String> clear) {

    /** A merchant sets its hours, holidays, the end of its day and its minimum order. The rest is the operator's. */
    public void requireOnlyAMerchantsOwn() {
        if (!equals(new MerchantChange(
                null, null, null, null, null, null, null, null, null, hours, holidays, dayEndsAt, minOrderFen, null))) {
            throw Code.FORBIDDEN.because(
                    "商家只能修改营业时间、休息日、日结时间和起送价",
                    "A merchant may change only its hours, holidays, end of the day and minimum order");
        }
    }

    /** @param campus gives a campus's id as it is stored, or refuses it */
    Merchant onto(Id id, Optional<Merchant> stored, UnaryOperator<Id> campus) {
        var cleared = ClearedFields.of(clear, "phone", "address");
        OpeningHours usual = stored.map(Merchant::openingHours).orElse(OpeningHours.ALWAYS);
        return new Merchant(
                id,
                Fields.required("name", name, stored, Merchant::name),
                cleared.valueOf("phone", phone, stored.map(Merchant::phone)),
                cleared.valueOf("address", address, stored.map(Merchant::address)),
                Fields.optional(mayReprint, stored, Merchant::mayReprint, false),
                Fields.optional(acceptWithinSeconds, stored, Merchant::acceptWithinSeconds, 0),
                Fields.optional(commissionBps, stored, Merchant::commissionBps, 0),
                Fields.optional(open, stored, Merchant::open, true),
                Fields.optional(enabled, stored, Merchant::enabled, true),
                Fields.optional(campusIds, stored, Merchant::campusIds, List.<Id>of()).stream()
                        .map(campus)
                        .distinct()
                        .toList(),
                new OpeningHours(
                        requireNonNullElse(hours, usual.hours()),
                        requireNonNullElse(holidays, usual.holidays()).stream()
                                .distinct()
                                .sorted()
                                .toList()),
                open == null ? stored.map(Merchant::pausedUntil).orElse(null) : null,
                Fields.optional(dayEndsAt, stored, Merchant::dayEndsAt, new TimeOfDay("00:00")),
                Fen.orElse(minOrderFen, stored.map(Merchant::minOrderFen).orElse(Fen.ZERO)));
    }
}
