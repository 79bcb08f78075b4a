package dev.baton.benchmark;

import static dev.baton.sample.drill.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.drill.Client;
import dev.baton.sample.drill.Location;
import dev.baton.sample.drill.Operator;
import dev.baton.sample.drill.Race;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** From the first claim until every driver knows the result: 50 drivers against one, in alternation. */
final class RideRace {
    private static final Location SPOT = new Location(116.397, 39.909);

    final Timings alone = new Timings();
    final Timings contested = new Timings();

    /** After half as many again to warm up. */
    RideRace(Operator operator, int rounds) {
        operator.setTariff();
        Client customer = operator.as("CUSTOMER", "c");
        List<Race.Driver> drivers = IntStream.range(0, 50)
                .mapToObj(i -> Race.Driver.connect("d" + i, operator.hireDriver("d" + i)))
                .toList();
        for (int round = -rounds * 3 / 2; round < rounds; round++) {
            if (round % 50 == 0 || round == -rounds * 3 / 2) {
                // Beyond the offers, so that each ride goes straight to the pool.
                drivers.forEach(
                        driver -> SPOT.north(4_000).report(driver.client()).ok());
            }
            race(customer, drivers.subList(0, 1), round < 0 ? new Timings() : alone);
            race(customer, drivers, round < 0 ? new Timings() : contested);
            drivers.forEach(driver -> driver.socket().drain());
        }
        drivers.forEach(driver -> driver.socket().close());
    }

    private static void race(Client customer, List<Race.Driver> drivers, Timings timings) {
        String no = customer.post("/rides", SPOT.ride()).ok().text("orderNo");
        // The pushes about the new ride are no part of the race.
        LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        assertThat(timings.time(() -> Race.run(no, drivers))).containsOnlyOnce(Race.WON);
        customer.post("/rides/" + no + "/messages", json("name", "CANCEL")).ok();
    }

    @Override
    public String toString() {
        return "alone %s; 50 drivers %s; ratio %.1f"
                .formatted(alone, contested, contested.percentile(50) / alone.percentile(50));
    }
}
