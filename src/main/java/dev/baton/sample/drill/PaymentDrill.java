package dev.baton.sample.drill;

import static dev.baton.sample.client.Operator.FEE;

import dev.baton.sample.client.Cashier;
import java.util.List;

/** Checks payments that are forged, of the wrong amount, or late. */
final class PaymentDrill {

    private static final String FORGED_SECRET = "whsec_" + "A".repeat(44);

    private final DrillScene scene;

    PaymentDrill(DrillScene scene) {
        this.scene = scene;
    }

    void run() {
        scene.report.scenario("伪造的、金额不符的和迟到的支付", "Forged, wrong and late payments");
        TrackedOrder order = scene.placed();
        var forger = new Cashier(scene.customer.baton(), FORGED_SECRET);
        order.check("PAY with a bad signature", forger.paid(order.no(), "TX-forged", FEE), "BAD_SIGNATURE");
        order.check("PAY 1 fen", scene.pay(order.no(), 1), "AMOUNT_MISMATCH", was -> was.paying(1));
        order.check("again", scene.pay(order.no(), 1), "duplicate");
        scene.report.fact("tasks", order.tasks(), List.of("WRONG_AMOUNT"));
        order.check("CANCEL", order.send(scene.customer, "CANCEL"), "applied", was -> was.then("CANCELLED"));
        order.check(
                "PAY after cancellation",
                scene.pay(order.no(), FEE),
                "applied",
                was -> was.paying(FEE).refunding(FEE));
        order.check("again", scene.pay(order.no(), FEE), "duplicate");
    }
}
