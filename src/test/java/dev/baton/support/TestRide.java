package dev.baton.support;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

public final class TestRide extends TestOrder {

    public TestRide(Town town, String no) {
        super(town, "/rides", no);
    }

    public Reply finish(Town.Person sender) {
        return send(sender, "FINISH", "distanceMeters", Operator.TRIP_METERS);
    }

    /** Along the good path from wherever it stands. */
    public TestRide reach(String status, Town.Person driver) {
        List<Runnable> steps = List.of(
                () -> wonBy(driver),
                () -> send(driver, "START").ok(),
                () -> finish(driver).ok(),
                () -> pay().ok());
        List<String> path = List.of("DISPATCHING", "AWAIT_CAR", "IN_SERVICE", "AWAIT_PAYMENT", "COMPLETED");
        steps.subList(path.indexOf(status()), path.indexOf(status)).forEach(Runnable::run);
        return this;
    }

    public Reply arrive(Town.Person driver) {
        return send(driver, "ARRIVE", "position", town.centre.json());
    }

    public Reply report(Town.Person driver, List<ObjectNode> points) {
        return driver.client().post("/rides/" + no + "/positions", Client.json("points", points));
    }

    /** Lets the time pass in which the car goes this far north, and returns a point for each 100 metres. */
    public List<ObjectNode> drive(int meters) {
        Instant start = TestBaton.CLOCK.instant().plusSeconds(1);
        TestBaton.CLOCK.advance(Duration.ofSeconds(meters / 20 + 2));
        return IntStream.rangeClosed(0, meters / 100)
                .mapToObj(i -> town.centre.north(100 * i).at(start.plusSeconds(5L * i)))
                .toList();
    }

    public Reply track() {
        return town.dispatcher.get("/rides/" + no + "/track").ok();
    }

    /** Such as "BASE 3900". */
    public List<String> fare() {
        return view().list("fare").stream()
                .map(line -> line.path("kind").asText() + " " + line.path("amountFen"))
                .toList();
    }
}
