package dev.baton.sample.drill;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Reply;
import java.util.List;

/** Checks that invalid orders are refused, that the error names the bad field, and that nothing is stored. */
final class BadInputDrill {

    private final DrillScene scene;
    private final String no;

    BadInputDrill(DrillScene scene) {
        this.scene = scene;
        this.no = scene.nextOrderNo();
    }

    void run() {
        scene.report.heading("有误的订单", "Bad orders");
        for (String count : List.of("0", "21", "-1", "1.5")) {
            refuse(count + " parcels", errand().put("parcelCount", new java.math.BigDecimal(count)), "400 parcelCount");
        }
        refuse("no building", errand().without("buildingId"), "400 buildingId");
        refuse("a NUL in the note", errand().put("note", "a\0b"), "400 note");
        refuse("broken JSON", errand().toString().substring(0, 40), "400 body");
        refuse("a 10 MB body", errand().put("note", "x".repeat(10 << 20)), "413");
        scene.report.fact(
                "reading " + no, scene.dispatcher.get("/errands/" + no).outcome(), "NOT_FOUND");
    }

    private ObjectNode errand() {
        return scene.errand(no);
    }

    private void refuse(String what, Object body, String wanted) {
        Reply reply = scene.operator.admin().post("/errands", body);
        scene.report.fact(what, (reply.status() + " " + reply.text("errors/0/field")).strip(), wanted);
    }
}
