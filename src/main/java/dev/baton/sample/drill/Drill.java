package dev.baton.sample.drill;

import java.io.PrintStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * The go-live drill: Baton's promise, tried from outside over HTTP. It places orders and reports payments, so it
 * belongs on a sample database only.
 */
public final class Drill {

    public static final String CAMPUS = DrillScene.CAMPUS;

    private Drill() {}

    /** Throws a {@link DrillFailure} at the first difference. */
    public static void run(Operator operator, PrintStream out) {
        var report = new DrillReport(out);
        var stage = new DrillScene(operator, report);
        new ErrandDrill(stage).run();
        new PaymentDrill(stage).run();
        new WithdrawalDrill(stage).run();
        new RideDrill(stage).run();
        new PrintDrill(stage).run();
        leaveSomethingToLookAt(stage);
        new BadInputDrill(stage).run();
        report.passed();
    }

    private static void leaveSomethingToLookAt(DrillScene stage) {
        stage.report.scenario("留给 Cockpit 和 Tasklist 的订单", "Left under way for Cockpit and Tasklist");
        TrackedOrder waiting = stage.paid(stage.placed());
        waiting.check(
                "RESCHEDULE to tomorrow",
                waiting.send(
                        stage.customer,
                        "RESCHEDULE",
                        "appointmentAt",
                        Instant.now().plus(Duration.ofDays(1)).toString()),
                "applied",
                was -> was.then("PAID"));
        TrackedOrder damaged = stage.picked(stage.accepted(stage.paid(stage.placed())));
        damaged.check(
                "9003 REPORT_PROBLEM",
                damaged.send(stage.rider, "REPORT_PROBLEM", "kind", "DAMAGED"),
                "applied",
                was -> was.then("PICKED"));
        stage.report.fact("tasks", damaged.tasks(), List.of("ORDER_PROBLEM"));
    }
}
