package dev.baton.sample.drill;

import dev.baton.sample.client.UnexpectedAnswer;
import java.io.PrintStream;

/** Prints the values that the drill reads back, and stops the drill at the first unexpected one. */
final class DrillReport {

    private static final String ROW = "  %-38s %-23s %-13s %6s %7s %5s %7s %6s%n";

    private final PrintStream out;
    private int checks;

    DrillReport(PrintStream out) {
        this.out = out;
    }

    void heading(String zh, String en) {
        out.printf("%n%s / %s%n", zh, en);
    }

    void scenario(String zh, String en) {
        heading(zh, en);
        out.printf(ROW, "", "answer", "status", "events", "notices", "paid", "refunds", "earned");
    }

    void step(String what, String outcome, String wantedOutcome, Reading read, Reading wanted) {
        out.printf(
                ROW,
                what,
                outcome,
                read.status(),
                read.events(),
                read.notices(),
                read.paid(),
                read.refunds(),
                read.earned());
        compare(what, outcome, wantedOutcome);
        compare(what, read, wanted);
    }

    void fact(String what, Object read, Object wanted) {
        out.printf("    %s: %s%n", what, read);
        compare(what, read, wanted);
    }

    void show(String text) {
        out.print(text.strip().indent(8));
    }

    void passed() {
        out.printf("%n演练通过 / The drill passed: %d checks, no difference.%n", checks);
    }

    private void compare(String what, Object read, Object wanted) {
        checks++;
        if (!read.equals(wanted)) {
            throw new UnexpectedAnswer("%s: expected %s but read %s".formatted(what, wanted, read));
        }
    }
}
