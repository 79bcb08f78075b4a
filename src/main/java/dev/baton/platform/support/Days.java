package dev.baton.platform.support;

import dev.baton.core.Refusal;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;

/** Business days, both included. */
public record Days(LocalDate from, LocalDate to) {
    /** Refuses days that are the wrong way round, or more than {@code most}. */
    public Days atMost(int most) {
        if (from.isAfter(to) || ChronoUnit.DAYS.between(from, to) >= most) {
            throw Refusal.invalid(
                    "from", "不能晚于 to，且二者相隔不能超过 %s 天", "must not be after to, nor more than %s days before it", most);
        }
        return this;
    }

    public Stream<LocalDate> each() {
        return from.datesUntil(to.plusDays(1));
    }
}
