package dev.baton.platform.support;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.lang.Contract;

/** The time zone that defines business days and in which times are shown. */
@ConfigurationProperties("baton")
public record BusinessZone(ZoneId zone) {

    /** For {@code @Scheduled}, which takes GMT+08:00 but not +08:00. */
    public static final String FOR_CRON =
            "#{T(java.util.TimeZone).getTimeZone(T(java.time.ZoneId).of('${baton.zone}').normalized()).getID()}";

    public OffsetDateTime local(Instant instant) {
        return instant.atZone(zone).toOffsetDateTime();
    }

    public LocalDate day(Instant instant) {
        return local(instant).toLocalDate();
    }

    /** Null stands for an open end of a period. */
    @Contract("!null -> !null")
    public @Nullable Instant startOf(@Nullable LocalDate day) {
        return day == null ? null : day.atStartOfDay(zone).toInstant();
    }

    /** The first instant after the day. */
    @Contract("!null -> !null")
    public @Nullable Instant endOf(@Nullable LocalDate day) {
        return day == null ? null : startOf(day.plusDays(1));
    }
}
