package dev.baton.ride.fare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.core.TimeOfDay;
import java.time.Duration;
import java.time.LocalTime;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FareTest {
    private static final Tariff NIGHT =
            tariff(List.of(band("06:00", 3500), band("22:00", 5000), band("23:00", 6500), band("00:00", 8500)));

    private static RideTerms.Band band(String from, long fen) {
        return new RideTerms.Band(new TimeOfDay(from), null, fen);
    }

    private static Tariff tariff(List<RideTerms.Band> bands) {
        return new TariffChange(1900L, 8000, 350L, 2000, bands, 600, 100L, null, null, null, null, null, null, null)
                .onto(Optional.empty());
    }

    private static Fare fare(Tariff tariff, String start, int meters, int waitSeconds, long extras) {
        return tariff.fare(new Trip(LocalTime.parse(start), meters, Duration.ofSeconds(waitSeconds), Fen.of(extras)));
    }

    private static List<String> lines(Fare fare) {
        return fare.lines().stream()
                .map(line -> line.kind() + " " + line.amountFen().value())
                .toList();
    }

    @Test
    void thePublishedExample() {
        Fare fare = fare(NIGHT, "22:30", 10_200, 13 * 60, 0);

        assertThat(lines(fare)).containsExactly("BASE 5000", "DISTANCE 1050", "WAITING 300");
        assertThat(fare.total().yuan()).isEqualTo("63.50");
    }

    @ParameterizedTest
    @CsvSource({
        "21:59:59.999, 3500",
        "22:00, 5000",
        "22:59:59, 5000",
        "23:00, 6500",
        "23:59:59.999, 6500",
        "00:00, 8500",
        "05:59:59, 8500",
        "06:00, 3500"
    })
    void aBandBeginsOnItsMinute(String start, long base) {
        assertThat(fare(NIGHT, start, 0, 0, 0).total()).isEqualTo(Fen.of(base));
    }

    @ParameterizedTest
    @CsvSource({"22:00, 5900", "00:00, 5900", "06:59, 5900", "07:00, 3900"})
    void theLastBandOfTheDayLastsRoundMidnight(String start, long base) {
        assertThat(fare(tariff(List.of(band("22:00", 5900), band("07:00", 3900))), start, 0, 0, 0)
                        .total())
                .isEqualTo(Fen.of(base));
    }

    @ParameterizedTest
    @CsvSource({
        "8000, 600, 1900",
        "8001, 600, 2250",
        "9000, 601, 2350",
        "9001, 660, 2700",
        "0, 661, 2100",
        "0, -5, 1900"
    })
    void aStartedKilometreOrMinuteCountsWhole(int meters, int waitSeconds, long total) {
        assertThat(fare(tariff(List.of()), "12:00", meters, waitSeconds, 0).total())
                .isEqualTo(Fen.of(total));
    }

    @ParameterizedTest
    @CsvSource({"6000, 5000", "3001, 2601", "800, 800"})
    void theExtrasAreTheDriversWhateverTheTotalBecomes(long total, long share) {
        Fare adjusted =
                fare(NIGHT, "22:30", 0, 0, 1000).adjustedTo(Fen.of(9999)).adjustedTo(Fen.of(total));

        assertThat(adjusted.total()).isEqualTo(Fen.of(total));
        assertThat(lines(adjusted)).hasSize(total == 6000 ? 2 : 3);
        assertThat(adjusted.driversShare(2000)).isEqualTo(Fen.of(share));
    }

    @ParameterizedTest
    @ValueSource(strings = {"06:30", "6:30", " ０６：３０ ", "06:30:00"})
    void aTimeIsReadAsItIsTyped(String typed) {
        assertThat(new TimeOfDay(typed).value()).isEqualTo("06:30");
    }

    private static RideTerms.Band band(String from, String until, long fen) {
        return new RideTerms.Band(new TimeOfDay(from), new TimeOfDay(until), fen);
    }

    @ParameterizedTest
    @CsvSource({"12:00, 1900", "21:59:59, 1900", "22:00, 5000", "00:00, 5000", "05:59:59, 5000", "06:00, 1900"})
    void outsideABandTheBaseFeeApplies(String start, long base) {
        assertThat(fare(tariff(List.of(band("22:00", "06:00", 5000))), start, 0, 0, 0)
                        .total())
                .isEqualTo(Fen.of(base));
    }

    @Test
    void aBandThatWouldLastAllDayOrOverlapsIsRefused() {
        assertThatThrownBy(() -> tariff(List.of(band("22:00", 5000))))
                .matches(refusal -> ((Refusal) refusal).detail().en().contains("give it an end"));
        assertThatThrownBy(() -> tariff(List.of(band("22:00", "22:00", 5000))))
                .matches(refusal -> ((Refusal) refusal).detail().en().contains("give it an end"));
        assertThatThrownBy(() -> tariff(List.of(band("22:00", "06:00", 5000), band("01:00", 6000))))
                .matches(refusal -> ((Refusal) refusal).detail().en().contains("overlaps"));
        assertThat(tariff(List.of(band("22:00", "24:00", 5000), band("00:00", "06:00", 6000)))
                        .terms()
                        .bands())
                .hasSize(2);
    }
}
