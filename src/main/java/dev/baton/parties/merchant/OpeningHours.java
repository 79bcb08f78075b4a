package dev.baton.parties.merchant;

import dev.baton.core.TimeOfDay;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.stream.Stream;

/**
 * When a shop takes orders, by the business zone's clock.
 *
 * @param hours none for a shop that is always open
 * @param holidays a period that begins on one of these days is left out
 */
public record OpeningHours(List<Period> hours, List<LocalDate> holidays) {

    static final OpeningHours ALWAYS = new OpeningHours(List.of(), List.of());

    private static final TimeOfDay MIDNIGHT = new TimeOfDay("00:00");
    private static final Period WHOLE_DAYS = new Period(List.of(1, 2, 3, 4, 5, 6, 7), MIDNIGHT, MIDNIGHT);

    /** It ends on the next day unless {@code to} is later than {@code from}. */
    @Schema(name = "OpeningPeriod")
    public record Period(
            @Schema(description = "On which it begins. Monday is 1") @NotNull @Size(min = 1, max = 7) List<@NotNull @Min(1) @Max(7) Integer> days,

            @NotNull TimeOfDay from,
            @NotNull TimeOfDay to) {

        private LocalDateTime endIfBegunOn(LocalDate day) {
            return day.plusDays(to.time().isAfter(from.time()) ? 0 : 1).atTime(to.time());
        }
    }

    /** This time if the shop is open then, or else its next opening. */
    LocalDateTime firstOpenFrom(LocalDateTime time) {
        List<Period> periods = hours.isEmpty() ? List.of(WHOLE_DAYS) : hours;
        return Stream.iterate(time.toLocalDate().minusDays(1), day -> day.plusDays(1))
                .filter(day -> !holidays.contains(day))
                .flatMap(day -> periods.stream()
                        .filter(period ->
                                period.days().contains(day.getDayOfWeek().getValue())
                                        && period.endIfBegunOn(day).isAfter(time))
                        .map(period -> day.atTime(period.from().time()))
                        .sorted())
                .map(opening -> opening.isAfter(time) ? opening : time)
                .findFirst()
                .orElseThrow();
    }
}
