package dev.baton.desk.review;

import static dev.baton.sample.client.Client.json;
import static dev.baton.support.Drawing.AFTER_PAYMENT;
import static dev.baton.support.Drawing.task;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Drawing;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestPrint;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReviewsTest extends BatonTest {

    /** Such as "Task_AwaitPayment 3 4 7": the count, and the median and slow minutes. */
    private List<String> figures(String path) {
        return dispatcher.get("/review/" + path).ok().list("elements").stream()
                .map(element -> element.path("elementId").asText() + " " + element.path("count")
                        + (element.has("p50Seconds")
                                ? " " + Math.round(element.path("p50Seconds").asDouble() / 60) + " "
                                        + Math.round(element.path("p90Seconds").asDouble() / 60)
                                : ""))
                .toList();
    }

    private TestErrand paidAfter(int minutes) {
        TestErrand order = town.placed();
        order.after(Duration.ofMinutes(minutes));
        return order.reach("COMPLETED");
    }

    @Test
    void itCountsACampussOrdersAtEachWaitAndEnding() {
        new Town(baton).errandAt("PAID");
        List<TestErrand> orders = Stream.of(1, 12, 2).map(this::paidAfter).toList();
        town.placed().send(customer, "CANCEL").ok();
        town.errandAt("PICKED").report("LOST").ok();
        String campus = "?campusId=" + town.campus;

        assertThat(dispatcher.get("/review/errand" + campus).number("instances"))
                .isEqualTo(5);
        assertThat(figures("errand" + campus))
                .containsExactlyInAnyOrder(
                        "Task_AwaitPayment 5 1 8",
                        "Task_AwaitRider 4 0 0",
                        "Task_AwaitPickup 4 0 0",
                        "Task_AwaitDelivery 4 0 0",
                        "Task_AwaitSettlement 3 0 0",
                        "Task_ResolveOrderProblem 1 0 0",
                        "End_Completed 3",
                        "End_Cancelled 1");
        assertThat(TestOrder.texts(
                        dispatcher
                                .get("/review/errand/elements/Task_AwaitPayment" + campus)
                                .ok()
                                .list("items"),
                        "orderNo"))
                .hasSize(5)
                .startsWith(orders.get(1).no, orders.get(2).no, orders.get(0).no);
        assertThat(figures("errand" + campus + "&from=2020-01-01&to=2020-01-31"))
                .isEmpty();
    }

    @Test
    void theTimeAtAnOperatorsStepIsItsOwn() {
        TestErrand order = Drawing.of("errand")
                .on(AFTER_PAYMENT, task("DONE"))
                .using(baton, town::placed)
                .reach("PAID");
        order.after(Duration.ofMinutes(9));
        order.decide("DONE").ok();
        order.after(Duration.ofMinutes(3));
        order.reach("ACCEPTED");

        assertThat(figures("errand?campusId=" + town.campus))
                .containsExactlyInAnyOrder(
                        "Task_AwaitPayment 1 0 0", "Own1a 1 9 9", "Task_AwaitRider 1 3 3", "Task_AwaitPickup 1 0 0");
    }

    @Test
    void ridesTicketsAndRefundsAreCountedToo() {
        town.hailed().reach("COMPLETED", town.hireDriver(100));
        TestPrint.registered(baton, town.openShop().install("p", json("driver", "PULL")), "p")
                .report("CONFIRM")
                .ok();
        TestErrand cancelled = town.errandAt("PAID");
        cancelled.send(customer, "CANCEL").ok();
        cancelled.refundEnds("succeeded").ok();

        assertThat(figures("ride").toString()).contains("Task_AwaitFinish", "End_Completed");
        assertThat(figures("print").toString()).contains("Task_AwaitPrinter", "End_Printed");
        assertThat(figures("refund").toString()).contains("End_Refunded");
    }

    @Test
    void itIsForStaffAndForAQuarterAtMost() {
        assertRefused(rider.get("/review/errand"), 403, "FORBIDDEN");
        assertRefused(dispatcher.get("/review/none"), 404, "NOT_FOUND");
        assertInvalid(dispatcher.get("/review/errand?from=2026-01-01&to=2026-06-01"), "from");
        assertInvalid(dispatcher.get("/review/errand?from=soon"), "from");
        assertInvalid(dispatcher.get("/review/ride?campusId=east"), "campusId");
    }

    @Test
    void ordersThatAreStuckCountWithWhatTheyHaveWaited() {
        town.errandAt("COMPLETED");
        TestErrand stuck = town.errandAt("ACCEPTED");
        TestBaton.CLOCK.advance(Duration.ofMinutes(20));
        String campus = "?campusId=" + town.campus;

        assertThat(figures("errand" + campus)).contains("Task_AwaitPickup 2 10 18", "End_Completed 1");
        Reply listed = dispatcher.get("/review/errand/elements/Task_AwaitPickup" + campus);
        assertThat(listed.text("items/0/number") + " " + listed.text("items/0/waiting"))
                .isEqualTo(stuck.no + " true");
    }
}
