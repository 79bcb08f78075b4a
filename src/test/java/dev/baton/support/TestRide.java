package dev.baton.support;

import dev.baton.sample.drill.Operator;
import dev.baton.sample.drill.Reply;
import java.util.List;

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
}
