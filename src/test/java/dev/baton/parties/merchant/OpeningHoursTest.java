package dev.baton.parties.merchant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.TimeOfDay;
import dev.baton.platform.support.BusinessZone;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpeningHoursTest {
    /** 1 March 2027 is a Monday. */
    private static final OpeningHours WEEKDAYS = new OpeningHours(
            List.of(period("17:00", "01:00", 1, 2, 3, 4, 5), period("10:30", "13:30", 1, 2, 3, 4, 5)),
            List.of(LocalDate.of(2027, 3, 3)));

    private static OpeningHours.Period period(String from, String to, Integer... days) {
        return new OpeningHours.Period(List.of(days), new TimeOfDay(from), new TimeOfDay(to));
    }

    @ParameterizedTest
    @CsvSource({
        "01T00:30, 01T10:30, no period begins on a Sunday",
        "01T10:30, 01T10:30, the opening counts",
        "01T13:30, 01T17:00, the closing does not",
        "02T00:59, 02T00:59, past midnight",
        "03T00:30, 03T00:30, the evening before a holiday runs to its end",
        "03T11:00, 04T10:30, a holiday",
        "04T00:30, 04T10:30, the night after a holiday",
        "06T00:30, 06T00:30, Friday's evening",
        "06T01:00, 08T10:30, the weekend"
    })
    void theFirstOpenTime(String from, String open, String why) {
        assertThat(WEEKDAYS.firstOpenFrom(LocalDateTime.parse("2027-03-" + from)))
                .as(why)
                .isEqualTo("2027-03-" + open);
    }

    @Test
    void withoutHoursOnlyHolidaysClose() {
        var always = new OpeningHours(List.of(), List.of(LocalDate.of(2027, 3, 3)));

        assertThat(always.firstOpenFrom(LocalDateTime.parse("2027-03-02T23:59")))
                .isEqualTo("2027-03-02T23:59");
        assertThat(always.firstOpenFrom(LocalDateTime.parse("2027-03-03T00:00")))
                .isEqualTo("2027-03-04T00:00");
    }

    @ParameterizedTest
    @CsvSource({"00:00, 00:00, 2", "03:00, 02:59, 1", "03:00, 03:00, 2", "22:00, 12:00, 2", "22:00, 22:00, 3"})
    void aBusinessDayEndsWhenTheShopSays(String endsAt, String onTheSecond, int day) {
        var shop = new Merchant(
                new Id("s"),
                "s",
                null,
                null,
                false,
                0,
                0,
                true,
                true,
                List.of(),
                OpeningHours.ALWAYS,
                null,
                new TimeOfDay(endsAt),
                Fen.ZERO);

        assertThat(shop.businessDay(
                        OffsetDateTime.parse("2027-03-02T" + onTheSecond + "+08:00")
                                .toInstant(),
                        new BusinessZone(ZoneId.of("Asia/Shanghai"))))
                .isEqualTo(LocalDate.of(2027, 3, day));
    }
}
