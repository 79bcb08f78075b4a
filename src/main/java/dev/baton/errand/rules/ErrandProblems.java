package dev.baton.errand.rules;

import dev.baton.errand.Delivery;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import java.util.List;

/** Errands that need a dispatcher. */
public final class ErrandProblems {

    /** Baton's own report. It does not block the settlement, since a delivery with other proof answers it. */
    public record WrongCodes(String kind) implements OrderMessage {

        public static final String KIND = "WRONG_CODES";

        @Override
        public String name() {
            return "REPORT_PROBLEM";
        }
    }

    private ErrandProblems() {}

    public static Change<Errand> report(Errand errand, Step<?> step) {
        return Change.of(
                step,
                "problem_reported",
                step.message() instanceof WrongCodes
                        ? errand
                        : errand.with(errand.delivery().blocking(true)));
    }

    /** What the dispatcher's task gives as its cause. */
    public static String causeOf(OrderMessage report) {
        return report instanceof ErrandMessage.ReportProblem problem
                ? problem.kind().name()
                : WrongCodes.KIND;
    }

    /** The receipt code works again, since it would otherwise stay locked with nobody asked. */
    public static Change<Errand> resume(Errand errand, Step<?> step) {
        Delivery delivery = errand.delivery().blocking(false);
        Errand timed = errand.status() == OrderStatus.PICKED
                ? errand.with(errand.timetable().extended(errand.order(), step.at()))
                : ErrandDeadlines.stay(errand);
        return Change.of(
                        step,
                        "resumed",
                        timed.with(delivery.proof() == null ? delivery.withWrongCodes(List.of()) : delivery))
                .telling(ErrandNotices.resumed(errand, step.actor()));
    }
}
