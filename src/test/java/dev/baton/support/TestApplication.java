package dev.baton.support;

import static dev.baton.sample.client.Client.json;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;

/** An application to ride on a town's campus. */
public final class TestApplication {
    public final String phone = Town.uniquePhone();
    private final Town town;

    public TestApplication(Town town) {
        this.town = town;
    }

    public Reply file(Town.Person applicant, Object... fields) {
        return applicant
                .client()
                .post(
                        "/applications",
                        json(fields)
                                .put("kind", "RIDER")
                                .put("campusId", town.campus)
                                .put("name", "申请人")
                                .put("phone", phone));
    }

    public Reply decide(Client staff, String no, String outcome) {
        String task = town.admin.get("/desk/tasks?subject=" + no).text("items/0/taskId");
        return staff.post("/desk/tasks/" + task + "/decisions", json("outcome", outcome, "reason", "已电话核实"));
    }
}
