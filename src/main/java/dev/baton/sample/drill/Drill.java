package dev.baton.sample.drill;

import static dev.baton.sample.client.Operator.band;

import dev.baton.sample.client.Operator;
import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * The go-live drill: an end-to-end check of Baton's guarantees over HTTP. It places orders and reports payments, so run
 * it only on a sample database.
 */
public final class Drill {

    public static final String CAMPUS = DrillScene.CAMPUS;

    private Drill() {}

    /** Throws a {@link UnexpectedAnswer} at the first check that fails. */
    public static void run(Operator operator, PrintStream out) {
        var report = new DrillReport(out);
        var scene = new DrillScene(operator, report);
        new ErrandDrill(scene).run();
        new PaymentDrill(scene).run();
        new WithdrawalDrill(scene).run();
        new RideDrill(scene).run();

        new PrintDrill(scene).run();
        setNightPrices(operator);
        leaveSomethingToLookAt(scene);
        new BadInputDrill(scene).run();
        report.passed();
    }

    /** The drill's rides cost the same at any hour. Those of a visitor do not. */
    private static void setNightPrices(Operator operator) {
        operator.changeTariff("includedMeters", 8000, "perKmFen", 350, "perWaitMinuteFen", 100);
        operator.changeTariff(
                "bands", List.of(band("06:00", 3500), band("22:00", 5000), band("23:00", 6500), band("00:00", 8500)));
    }

    private static void leaveSomethingToLookAt(DrillScene scene) {
        scene.report.scenario("留给 Cockpit 和 Tasklist 的订单", "Left under way for Cockpit and Tasklist");
        TrackedOrder waiting = scene.paid(scene.placed());
        waiting.check(
                "RESCHEDULE to tomorrow",
                waiting.send(
                        scene.customer,
                        "RESCHEDULE",
                        "appointmentAt",
                        Instant.now().plus(Duration.ofDays(1)).toString()),
                "applied",
                was -> was.then("PAID"));
        TrackedOrder damaged = scene.picked(scene.accepted(scene.paid(scene.placed())));
        damaged.check(
                "9003 REPORT_PROBLEM",
                damaged.send(scene.rider, "REPORT_PROBLEM", "kind", "DAMAGED"),
                "applied",
                was -> was.then("PICKED"));
        scene.report.fact("tasks", damaged.tasks(), List.of("ORDER_PROBLEM"));
    }
}
