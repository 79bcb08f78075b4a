package dev.baton.ride.track;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.parties.courier.Position;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrackTest {
    private static final Instant START = Instant.parse("2027-03-01T14:30:00Z");

    /** One point every five seconds, so many metres north. */
    private static Track track(IntStream meters) {
        int[] north = meters.toArray();
        return Track.through(IntStream.range(0, north.length)
                .mapToObj(i -> new TrackPoint(116.0, 30 + north[i] / 111_195.0, START.plusSeconds(5L * i)))
                .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "0 100 200 300, 300",
        "0 100 9000 300 400, 400",
        "9000 100 200 300, 200",
        "9000 9000 200 300 400, 200",
        "0 100 200 9000, 200",
        "0 100 0 100, 100",
        "0 277, 277",
        "0 279,",
        "0,"
    })
    void aPointThatNoCarCouldReachIsLeftOut(String points, Integer meters) {
        assertThat(track(Stream.of(points.split(" ", -1)).mapToInt(Integer::parseInt))
                        .meters())
                .isEqualTo(Optional.ofNullable(meters));
    }

    @Test
    void randomJumpsDoNotChangeTheDistance() {
        var random = new Random(13);
        for (int round = 0; round < 50; round++) {
            IntStream north = IntStream.rangeClosed(0, 500)
                    .map(i -> 50 * i + (i % 500 != 0 && random.nextInt(5) == 0 ? random.nextInt(50_000, 900_000) : 0));

            assertThat(track(north).meters()).contains(25_000);
        }
    }

    @Test
    void theLongestTracksDrawingFitsAProcessVariable() {
        Track track = track(IntStream.range(0, TrackTable.MAX_FOR_A_RIDE).map(i -> 10 * i));

        String drawing = TrackDrawing.of(
                track,
                new Position(116.0, 30.0),
                track.points().get(TrackTable.MAX_FOR_A_RIDE - 1).position());

        assertThat(drawing).hasSizeLessThan(4_000);
        assertThat(new String(
                        Base64.getDecoder().decode(drawing.substring(drawing.indexOf(',') + 1)),
                        StandardCharsets.US_ASCII))
                .contains("points=\"180,220 ", " 180,20\"");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 200, 270})
    void aParkedPhoneThatBouncesGoesNowhere(int meters) {
        assertThat(track(IntStream.range(0, 57).map(i -> i % 2 * meters)).meters())
                .contains(0);
    }

    @Test
    void norDoesOneThatWanders() {
        var random = new Random(25);
        for (int round = 0; round < 50; round++) {
            assertThat(track(IntStream.range(0, 720).map(i -> (int) (random.nextGaussian() * 80)))
                            .meters()
                            .orElseThrow())
                    .isLessThan(1000);
        }
    }

    @Test
    void aDriveThereAndBackLosesOnlyItsTurn() {
        assertThat(track(IntStream.rangeClosed(0, 200).map(i -> 50 * Math.min(i, 200 - i)))
                        .meters()
                        .orElseThrow())
                .isBetween(9000, 10_000);
    }
}
