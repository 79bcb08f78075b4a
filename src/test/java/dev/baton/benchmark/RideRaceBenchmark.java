package dev.baton.benchmark;

import static dev.baton.drill.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.drill.Client;
import dev.baton.drill.Operator;
import dev.baton.drill.Race;
import dev.baton.drill.Spot;
import dev.baton.support.Broker;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From the first claim until every driver knows the result: 50 drivers against one, in alternation. */
class RideRaceBenchmark {

    private static final int WARM_UP = 300;
    private static final int ROUNDS = 200;

    @ParameterizedTest
    @ValueSource(strings = {"in process", "RabbitMQ"})
    void race(String transport) throws IOException {
        String[] broker =
                transport.equals("RabbitMQ") ? new String[] {Broker.shared().setting()} : new String[0];
        try (var baton = new JarBaton(Scratch.folder("race"), JarBaton.secrets(broker)).ready()) {
            Operator operator = baton.operator();
            operator.setTariff();
            Client customer = operator.as("CUSTOMER", "c");
            var spot = new Spot(116.397, 39.909);
            List<Race.Driver> drivers = IntStream.range(0, 50)
                    .mapToObj(i -> Race.Driver.connect("d" + i, operator.hireDriver("d" + i)))
                    .toList();
            var alone = new Timings();
            var contested = new Timings();

            for (int round = -WARM_UP; round < ROUNDS; round++) {
                if (round % 50 == 0) {
                    // Beyond the offers, so that each ride goes straight to the pool.
                    drivers.forEach(
                            driver -> spot.north(4_000).report(driver.client()).ok());
                }
                race(customer, spot, drivers.subList(0, 1), round < 0 ? new Timings() : alone);
                race(customer, spot, drivers, round < 0 ? new Timings() : contested);
                drivers.forEach(driver -> driver.socket().drain());
            }

            System.out.printf(
                    "RESULT ride race, %s: alone %s; 50 drivers %s; ratio of medians %.1f%n",
                    transport, alone, contested, contested.percentile(50) / alone.percentile(50));
        }
    }

    private static void race(Client customer, Spot spot, List<Race.Driver> drivers, Timings timings) {
        String no = customer.post("/rides", spot.ride()).ok().text("orderNo");
        // The pushes about the new ride are no part of the race.
        LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
        assertThat(timings.time(() -> Race.run(no, drivers))).containsOnlyOnce(Race.WON);
        customer.post("/rides/" + no + "/messages", json("name", "CANCEL")).ok();
    }
}
