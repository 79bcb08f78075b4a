package dev.baton.parties.access;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.engine.task.TaskRouting;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Console;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Town;
import dev.baton.support.Workbooks;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code local} is a dispatcher who is limited to its campus, and {@code elsewhere} has one of everything. */
class CampusScopeTest extends BatonTest {
    private static final String PASSWORD = Secrets.newPassword();

    private final Town elsewhere = new Town(baton);
    private final Console tasklist = new Console(baton.address);

    private final Town.Person local = town.campusDispatcher(PASSWORD);

    private static TestErrand lostMeal(Town where) {
        Shop shop = where.openShop().install("p", json("driver", "PULL"));
        TestErrand order = where.placedBy(shop, where.takeaway(shop)).reach("PICKED");
        order.send(where.rider, "REPORT_PROBLEM", "kind", "LOST", "note", "放在门口不见了")
                .ok();
        return order;
    }

    /** From the OpenAPI document, so that a route that is added later is tried too. */
    private List<String> dispatchersReadingRoutes() {
        return Client.anonymous(baton.address).get("/../../v3/api-docs").body().path("paths").properties().stream()
                .filter(path ->
                        path.getValue().at("/get/description").asText().matches("(?s).*For: .*(DISPATCHER|anyone).*"))
                .map(path -> path.getKey().replace("/api/v1", ""))
                .toList();
    }

    @Test
    void noListNamesAnotherCampussOrderOrRider() {
        elsewhere.earn(500);
        String withdrawal = TestWithdrawal.of(elsewhere, elsewhere.rider, 500).no();
        TestErrand theirs = lostMeal(elsewhere);
        TestErrand ours = lostMeal(town);
        List<String> lists = Stream.concat(
                        dispatchersReadingRoutes().stream()
                                .filter(route -> !route.matches(".*\\{.*|/exports/.*"))
                                .map(route -> route + "?limit=200"
                                        + (route.equals("/shops") ? "&campusId=" + town.campus : "")),
                        Stream.of(
                                "/desk/orders?q=" + theirs.no,
                                "/desk/couriers?q=" + elsewhere.rider.id(),
                                "/review/errand/elements/Task_AwaitDelivery"))
                .toList();

        assertThat(lists)
                .hasSizeGreaterThan(15)
                .allSatisfy(route -> assertThat(local.get(route).ok().body().toString())
                        .as(route)
                        .doesNotContain(theirs.no, '"' + elsewhere.rider.id() + '"', withdrawal));
        assertThat(Stream.of("/errands", "/desk/orders", "/desk/tasks", "/print-tasks", "/handover-batches"))
                .allSatisfy(route ->
                        assertThat(local.client().all(route).toString()).contains(ours.no));
        assertThat(local.get("/review/errand").number("instances")).isEqualTo(1);
    }

    @Test
    void whateverIsNamedOnAnotherCampusIsNotFound() throws IOException {
        TestErrand theirs = lostMeal(elsewhere);
        String ticket = admin.get("/print-tasks?orderNo=" + theirs.no).text("items/0/taskId");
        String rider = elsewhere.rider.id();
        Stream<String> byNumber = dispatchersReadingRoutes().stream()
                .filter(route -> route.contains("{orderNo}"))
                .map(route -> route.replace("{orderNo}", theirs.no.toLowerCase(Locale.ROOT))
                        .replaceAll("\\{\\w+}", "x"));

        assertThat(Stream.concat(
                        byNumber,
                        Stream.of(
                                "/desk/orders/" + theirs.no + "%0C",
                                "/desk/orders/%20" + theirs.no,
                                "/print-tasks/" + ticket,
                                "/desk/tasks/" + theirs.taskId(),
                                "/desk/tasks?subject=" + theirs.no,
                                "/couriers/" + rider,
                                "/desk/wallets/COURIER/" + rider + "/entries",
                                "/exports/wallet?courierId=" + rider)))
                .allSatisfy(route -> assertRefused(local.get(route), 404, "NOT_FOUND"));
        assertThat(List.of(
                        theirs.send(local, "RELEASE"),
                        theirs.refund(local, 1, "PLATFORM"),
                        local.client()
                                .post(
                                        "/desk/tasks/" + theirs.taskId() + "/decisions",
                                        json("outcome", "FAIL", "reason", "x")),
                        local.client()
                                .post(
                                        "/../../engine-rest/message",
                                        json("messageName", "CANCEL", "businessKey", theirs.no))))
                .allMatch(reply -> reply.status() == 404);
        assertThat(Workbooks.sheet(local.client(), "/exports/orders?q=" + theirs.no, 0))
                .hasSize(1);
        assertThat(theirs.taskKinds()).containsExactly("ORDER_PROBLEM");
    }

    @Test
    void whatHasNoCampusIsEveryones() {
        TestRide ride = elsewhere.hailed();

        assertApplied(ride.send(local, "CANCEL", "reason", "乘客来电"), "CANCELLED");
    }

    @Test
    void tasklistHasOnlyTheCampussTasksWithWhatTheDecisionNeeds() {
        String theirs = Console.ENGINE + "/task/" + lostMeal(elsewhere).taskId();
        TestErrand order = lostMeal(town);
        String ours = Console.ENGINE + "/task/" + order.taskId();
        JsonNode decision = json(
                "variables",
                json(
                        "outcome",
                        json("value", "FAIL"),
                        "reason",
                        json("value", "找不到"),
                        "about",
                        json("value", "13800001234")));
        assertThat(tasklist.signIn("tasklist", local.id(), PASSWORD)).isEqualTo(200);

        assertThat(List.of(tasklist.send("GET", theirs, ""), tasklist.send("POST", theirs + "/submit-form", decision)))
                .allMatch(reply -> reply.statusCode() == 404);
        assertThat(tasklist.send("GET", theirs + "/form-variables", "").body()).doesNotContain("13800001234");
        assertThat(tasklist.send("GET", Console.ENGINE + "/process-instance", "")
                        .body())
                .isEqualTo("[]");
        assertThat(tasklist.send("GET", ours, "").body())
                .contains("\"priority\":90")
                .doesNotContain("\"due\":null");
        assertThat(tasklist.send("GET", ours + "/form-variables", "").body())
                .contains("放在门口不见了", "¥30.50", "收件人 13800001234", "骑手 " + rider.id() + " 13800009000", "LOST");
        assertThat(tasklist.send("POST", ours + "/submit-form", decision).statusCode())
                .isEqualTo(204);
        assertThat(order.status()).isEqualTo("FAILED");
        assertThat(baton.sql
                        .sql("select details from decision where subject = ?")
                        .param(order.no)
                        .query(String.class)
                        .single())
                .isEqualTo("{}");
    }

    @Test
    void aTaskOfAnEarlierReleaseGetsItsCampusAtTheStart() {
        String taskId = lostMeal(town).taskId();
        baton.sql
                .sql("update act_ru_task set due_date_ = null, priority_ = 50 where id_ = ?")
                .param(taskId)
                .update();
        baton.sql
                .sql("delete from act_ru_authorization where resource_id_ = ? and group_id_ like 'campus%'")
                .param(taskId)
                .update();
        tasklist.signIn("tasklist", local.id(), PASSWORD);
        assertThat(tasklist.send("GET", Console.ENGINE + "/task/" + taskId, "").statusCode())
                .isEqualTo(404);

        baton.bean(TaskRouting.class).routeOlderTasks();

        assertThat(tasklist.send("GET", Console.ENGINE + "/task/" + taskId, "").body())
                .contains("\"priority\":90");
    }

    @Test
    void otherCampusesApplyAtOnceAndEndTheSession() {
        TestErrand theirs = elsewhere.placed();
        tasklist.signIn("tasklist", local.id(), PASSWORD);

        assertThat(admin.put("/staff/" + local.id(), json("name", "全城")).ok().text("campusIds/0"))
                .isEqualTo(town.campus);
        assertInvalid(admin.put("/staff/" + local.id(), json("campusIds", List.of("nowhere"))), "campusIds");
        assertInvalid(admin.put("/staff/admin", json("campusIds", List.of(town.campus))), "campusIds");
        admin.put("/staff/" + local.id(), json("campusIds", List.of())).ok();

        assertThat(theirs.viewAs(local).status()).isEqualTo(200);
        assertThat(tasklist.send("GET", Console.ENGINE + "/task", "").statusCode())
                .isEqualTo(401);
    }

    @Test
    void decidingAllOfAPrintersTicketsLeavesAnotherCampussOpen() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        List<String> tickets = Stream.of(town, town, elsewhere)
                .map(where -> {
                    where.placedBy(shop, where.takeaway(shop)).reach("PAID");
                    return shop.report(shop.pull("p").text("taskId"), "UNKNOWN")
                            .ok()
                            .text("taskId");
                })
                .toList();

        local.client()
                .post(
                        "/desk/printers/" + shop.id() + "/p/decisions",
                        json("outcome", "PRINTED", "reason", "都已打出", "version", Integer.MAX_VALUE))
                .ok();

        assertThat(tickets)
                .map(ticket -> shop.task(ticket).text("status"))
                .containsExactly("CONFIRMED", "CONFIRMED", "UNKNOWN");
    }

    @Test
    void aClaimCanBeGivenBackButNotHandedOn() {
        String task = Console.ENGINE + "/task/" + lostMeal(town).taskId();
        String theirs = Console.ENGINE + "/task/" + lostMeal(elsewhere).taskId();
        tasklist.signIn("tasklist", local.id(), PASSWORD);
        tasklist.send("POST", task + "/claim", json("userId", local.id()));

        assertThat(List.of(
                        tasklist.send("POST", task + "/assignee", json("userId", "admin")),
                        tasklist.send("POST", theirs + "/unclaim", json()),
                        tasklist.send("POST", task + "/unclaim", json())))
                .map(HttpResponse::statusCode)
                .containsExactly(403, 403, 204);
        assertThat(tasklist.send("GET", task, "").body()).contains("\"assignee\":null");
    }

    @Test
    void aClaimedTaskIsGivenUpWithItsCampus() {
        String task = Console.ENGINE + "/task/" + lostMeal(town).taskId();
        tasklist.signIn("tasklist", local.id(), PASSWORD);
        assertThat(tasklist.send("POST", task + "/claim", json("userId", local.id()))
                        .statusCode())
                .isEqualTo(204);

        admin.put("/staff/" + local.id(), json("campusIds", List.of(elsewhere.campus)))
                .ok();

        var again = new Console(baton.address);
        again.signIn("tasklist", local.id(), PASSWORD);
        assertThat(again.send("GET", task, "").statusCode()).isEqualTo(404);
    }

    @Test
    void anotherCampussCustomerCannotBeBlockedOrLookedUp() {
        town.placed();
        elsewhere.placed();
        String theirs = elsewhere.customer.id();
        JsonNode block = json("blocked", true, "reason", "恶意");

        assertRefused(local.client().put("/customers/" + theirs, block), 404, "NOT_FOUND");
        assertRefused(local.get("/customers/" + theirs), 404, "NOT_FOUND");
        assertRefused(local.get("/desk/wallets/CUSTOMER/" + theirs + "/entries"), 404, "NOT_FOUND");

        assertThat(admin.get("/customers/" + theirs).text("blocked")).isEqualTo("false");
        assertThat(local.client().put("/customers/" + customer.id(), block).text("blocked"))
                .isEqualTo("true");
    }

    @Test
    void aMerchantsWalletShowsOnlyTheCampussEntries() throws IOException {
        Shop shop = town.openShop();
        TestErrand ours = town.mealFrom(shop, 1000).reach("COMPLETED");
        TestErrand theirs = elsewhere.mealFrom(shop, 2000).reach("COMPLETED");
        String entries = "/desk/wallets/MERCHANT/" + shop.id() + "/entries";

        assertThat(TestOrder.texts(local.client().all(entries), "orderNo")).containsExactly(ours.no);
        assertThat(Workbooks.sheet(local.client(), "/exports/wallet?merchantId=" + shop.id(), 0)
                        .toString())
                .contains(ours.no)
                .doesNotContain(theirs.no);
        assertThat(TestOrder.texts(admin.all(entries), "orderNo")).containsExactly(theirs.no, ours.no);
    }

    @Test
    void aTokenThatAnAdminAskedForHasTheAccountsCampuses() {
        TestErrand theirs = elsewhere.placed();

        assertRefused(theirs.viewAs(local), 404, "NOT_FOUND");
        assertInvalid(
                Client.anonymous(baton.address)
                        .withPassword("admin", TestBaton.ADMIN_PASSWORD)
                        .post(
                                "/tokens",
                                json("role", "DISPATCHER", "subject", local.id().toUpperCase(Locale.ROOT))),
                "subject");
    }

    @Test
    void aRideDoesNotHandAnotherCampussCustomerOver() {
        var elsewhere = new Town(baton);
        elsewhere.placed();
        elsewhere.hailed();

        assertRefused(
                town.campusDispatcher("long enough")
                        .client()
                        .put("/customers/" + elsewhere.customer.id(), json("blocked", true, "reason", "误操作")),
                404,
                "NOT_FOUND");
    }
}
