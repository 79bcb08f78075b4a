package dev.baton.desk.golive;

import static dev.baton.sample.client.Client.json;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Shop;
import java.util.stream.IntStream;

/** Opens 200 user tasks, with a campus, a rider and a shop of its own. */
final class BadDay {
    private final String day = "busy-" + System.currentTimeMillis();
    private final Operator apps;
    private final Client student;
    private final Client rider;

    BadDay(Operator apps) {
        this.apps = apps;
        apps.openCampus(day, "演练校区 " + day);
        student = apps.as("CUSTOMER", day);
        rider = apps.hireRider(day, day);
        apps.admin()
                .put("/couriers/" + day, json("name", "演练骑手", "capacity", 100))
                .ok();
    }

    void run() {
        Shop shop = Shop.open(apps, day).change("phone", "13800005678").install("后厨", json("driver", "PULL"));
        IntStream.range(0, 90)
                .forEach(n -> shop.report(shop.register("POS-" + n, "后厨").text("taskId"), "UNKNOWN")
                        .ok());
        IntStream.range(0, 40).forEach(n -> apps.cashier().paid(placed(), "TX-" + day + "-" + n, 100));
        IntStream.range(0, 20)
                .forEach(n -> student.post(
                                "/orders/" + taken(4) + "/complaints", json("kind", "DAMAGED", "note", "打开后发现杯子碎了"))
                        .ok());
        IntStream.range(0, 50)
                .forEach(n -> rider.post(
                                "/errands/" + taken(2) + "/messages",
                                json("name", "REPORT_PROBLEM", "kind", n % 5 == 0 ? "LOST" : "DAMAGED"))
                        .ok());
    }

    private String placed() {
        return student.post("/errands", Operator.errand(day)).ok().text("orderNo");
    }

    /** A paid errand after this many of its rider's messages. */
    private String taken(int messages) {
        String no = placed();
        apps.cashier().paid(no, "TX-" + no, Operator.FEE).ok();
        Operator.RIDERS_MESSAGES
                .subList(0, messages)
                .forEach(message ->
                        rider.post("/errands/" + no + "/messages", message).ok());
        return no;
    }
}
