package dev.baton.parties.merchant;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Code;
import dev.baton.core.Editable;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.TimeOfDay;
import dev.baton.platform.support.BusinessZone;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * @param mayReprint lets them reprint any ticket, and not only one that is known not to have printed
 * @param acceptWithinSeconds how long they have to accept a paid order. With 0 it is accepted at once.
 * @param commissionBps the platform's part of the goods
 * @param open whether the shop takes orders now, which the merchant decides
 * @param enabled whether it may at all, which an admin decides
 * @param campusIds whose customers can order from its menu. Empty for all.
 * @param minOrderFen for the dishes of one order from its menu
 */
public record Merchant(
        Id id,
        String name,
        @Nullable Phone phone,
        @Nullable String address,
        boolean mayReprint,
        int acceptWithinSeconds,
        int commissionBps,
        boolean open,
        boolean enabled,
        List<Id> campusIds,
        @JsonUnwrapped OpeningHours openingHours,
        @Nullable Instant pausedUntil,
        TimeOfDay dayEndsAt,
        Fen minOrderFen)
        implements Editable {

    @Schema(name = "MerchantContact")
    public record Contact(
            String name, @Nullable Phone phone, @Nullable String address) {}

    public Contact contact() {
        return new Contact(name, phone, address);
    }

    public boolean serves(Id campusId) {
        return campusIds.isEmpty() || campusIds.contains(campusId);
    }

    /** The first time from this one on for which it takes orders. Empty while it is switched off. */
    public Optional<Instant> opensAt(Instant from, BusinessZone zone) {
        Instant afterThePause = pausedUntil != null && pausedUntil.isAfter(from) ? pausedUntil : from;
        return open && enabled
                ? Optional.of(openingHours
                        .firstOpenFrom(zone.local(afterThePause).toLocalDateTime())
                        .atZone(zone.zone())
                        .toInstant())
                : Optional.empty();
    }

    public boolean isOpenAt(Instant at, BusinessZone zone) {
        return opensAt(at, zone).filter(opening -> !opening.isAfter(at)).isPresent();
    }

    public void requireOpenAt(Instant at, BusinessZone zone) {
        Instant opening = opensAt(at, zone)
                .orElseThrow(
                        () -> Code.MERCHANT_CLOSED.because("%s 已打烊，暂不接单", "%s is closed and takes no orders", name));
        if (opening.isAfter(at)) {
            throw Code.MERCHANT_CLOSED.because(
                    "%s 这个时间不营业，%2$tm-%2$td %2$tR 开始营业",
                    "%s is closed at that time, and opens on %2$tm-%2$td at %2$tR", name, zone.local(opening));
        }
    }

    /**
     * How far its business day is shifted against the calendar's. A day that ends at 03:00 has the date on which it
     * began, and one that ends at 22:00 the date on which it ends.
     */
    public Duration dayShift() {
        Duration afterMidnight = Duration.between(LocalTime.MIDNIGHT, dayEndsAt.time());
        return dayEndsAt.time().isAfter(LocalTime.NOON) ? afterMidnight.minusDays(1) : afterMidnight;
    }

    public LocalDate businessDay(Instant at, BusinessZone zone) {
        return zone.day(at.minus(dayShift()));
    }
}
