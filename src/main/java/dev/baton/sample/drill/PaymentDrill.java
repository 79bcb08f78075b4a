package dev.baton.sample.drill;

import static dev.baton.sample.drill.Operator.FEE;

import java.util.List;

/** Payments that are forged, wrong or late. */
final class PaymentDrill {

    private static final String FORGED_SECRET = "whsec_" + "A".repeat(44);

    private final DrillScene stage;

    PaymentDrill(DrillScene stage) {
        this.stage = stage;
    }

    void run() {
        stage.report.scenario("伪造的、金额不符的和迟到的支付", "Forged, wrong and late payments");
        TrackedOrder order = stage.placed();
        var forger = new Cashier(stage.customer.baton(), FORGED_SECRET);
        order.check("PAY with a bad signature", forger.paid(order.no(), "TX-forged", FEE), "BAD_SIGNATURE");
        order.check("PAY 1 fen", stage.pay(order.no(), 1), "AMOUNT_MISMATCH", was -> was.paying(1));
        order.check("again", stage.pay(order.no(), 1), "duplicate");
        stage.report.fact("tasks", order.tasks(), List.of("WRONG_AMOUNT"));
        order.check("CANCEL", order.send(stage.customer, "CANCEL"), "applied", was -> was.then("CANCELLED"));
        order.check(
                "PAY after cancellation",
                stage.pay(order.no(), FEE),
                "applied",
                was -> was.paying(FEE).refunding(FEE));
        order.check("again", stage.pay(order.no(), FEE), "duplicate");
    }
}
