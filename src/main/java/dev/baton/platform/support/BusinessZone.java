package dev.baton.platform.support;

import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import org.springframework.boot.context.properties.ConfigurationProperties;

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

    public Instant startOf(LocalDate day) {
        return day.atStartOfDay(zone).toInstant();
    }
}
