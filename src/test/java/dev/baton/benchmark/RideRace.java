package dev.baton.benchmark;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Race;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** From the first claim until every driver knows the result: 50 drivers against one, in alternation. */
final class RideRace {
    private static final Location SPOT = new Location(116.397, 39.909);

    private static final int ROUNDS_A_TURN = 25;

    private final Client customer;
    private final List<Race.Driver> drivers;

    /** What a number of rounds took. */
    record Result(Timings alone, Timings contested) {
        Result() {
            this(new Timings(), new Timings());
        }

        @Override
        public String toString() {
            return "alone %s; 50 drivers %s; ratio %.1f"
                    .formatted(alone, contested, contested.percentile(50) / alone.percentile(50));
        }
    }

    RideRace(Operator operator) {
        operator.setTariff();
        customer = operator.as("CUSTOMER", "c");
        drivers = IntStream.range(0, 50)
                .mapToObj(i -> Race.Driver.connect("d" + i, operator.hireDriver("d" + i)))
                .toList();
    }

    /** 100 rounds of each, by turns, after 150 to warm up. */
    String withAndWithout(Fleet fleet) {
        var quiet = new Result();
        var tracked = new Result();
        IntStream.range(0, 6).forEach(turn -> turn(new Result()));
        for (int turn = 0; turn < 4; turn++) {
            turn(quiet);
            fleet.driveDuring(() -> turn(tracked));
        }
        drivers.forEach(driver -> driver.socket().close());
        return "%s. Beside 500 tracks: %s; their uploads %s".formatted(quiet, tracked, fleet.uploads);
    }

    private void turn(Result result) {
        // Beyond the offers, so that each ride goes straight to the pool.
        drivers.forEach(driver -> SPOT.north(4_000).report(driver.client()).ok());
        for (int round = 0; round < ROUNDS_A_TURN; round++) {
            race(drivers.subList(0, 1), result.alone());
            race(drivers, result.contested());
            drivers.forEach(driver -> driver.socket().drain());
        }
    }

    private void race(List<Race.Driver> rivals, Timings timings) {
        String no = customer.post("/rides", SPOT.ride()).ok().text("orderNo");
        // The pushes about the new ride are no part of the race.
        LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        assertThat(timings.time(() -> Race.run(no, rivals))).containsOnlyOnce(Race.WON);
        customer.post("/rides/" + no + "/messages", json("name", "CANCEL")).ok();
    }
}
