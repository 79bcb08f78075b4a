package dev.baton.platform.engine;

import static dev.baton.sample.client.Client.json;
import static dev.baton.support.Console.ENGINE;
import static dev.baton.support.Console.variables;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.engine.console.ConsoleGuard;
import dev.baton.platform.support.CannotStart;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Console;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestPrint;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.camunda.bpm.engine.TaskService;
import org.camunda.bpm.engine.spring.SpringProcessEngineConfiguration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.mock.web.MockFilterChain;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.mock.web.MockHttpServletResponse;

/** One test for each guard in docs/security.md, through the API that Cockpit and Tasklist bring with them. */
class ConsoleSecurityTest extends BatonTest {

    private static final String ACCOUNT = "night-shift";
    private static final String PASSWORD = Secrets.newPassword();

    private final Console desk = new Console(baton.address);
    private TestErrand order;
    private String instance;
    private String task;

    @BeforeEach
    void aDispatcherAndAnOrderWithATask() {
        admin.put("/staff/" + ACCOUNT, json("name", "夜班", "password", PASSWORD, "role", "DISPATCHER"))
                .ok();
        assertThat(desk.signIn("cockpit", ACCOUNT, PASSWORD)).isEqualTo(200);
        order = town.errandAt("DELIVERED");
        order.report("DAMAGED").ok();
        instance = baton.instancesOf(order.no).get(0).getId();
        task = ENGINE + "/task/" + order.taskId();
    }

    private Console signedInAdmin() {
        var console = new Console(baton.address);
        assertThat(console.signIn("admin", "admin", TestBaton.ADMIN_PASSWORD)).isEqualTo(200);
        return console;
    }

    @Test
    void nothingOpensWithoutASessionAndItsCsrfToken() {
        var stranger = new Console(baton.address);
        assertThat(stranger.send("GET", ENGINE + "/process-instance", "").statusCode())
                .isEqualTo(401);
        assertThat(stranger.signIn("cockpit", ACCOUNT, "wrong")).isEqualTo(401);
        assertThat(stranger.signIn("admin", ACCOUNT, PASSWORD)).isEqualTo(403);
        assertThat(stranger.send("GET", "/../engine-rest/process-instance", "").statusCode())
                .isBetween(400, 404);
        assertThat(desk.send(
                                "POST",
                                task + "/claim",
                                "application/json",
                                json("userId", ACCOUNT).toString(),
                                false)
                        .statusCode())
                .isEqualTo(403);
    }

    @Test
    void aSessionEndsWithItsPassword() {
        assertThat(desk.send("POST", "/api/desk/token", "").statusCode()).isEqualTo(200);

        admin.put("/staff/" + ACCOUNT, json("password", Secrets.newPassword())).ok();

        assertThat(Concurrently.run(Collections.<Supplier<Integer>>nCopies(
                        12, () -> desk.send("GET", Console.ENGINE + "/task", "").statusCode())))
                .containsOnly(401);
        assertThat(desk.send("POST", "/api/desk/token", "").statusCode()).isIn(401, 403);
    }

    @Test
    void aDispatcherReadsWorksTasksAndRetriesJobs() {
        assertThat(desk.send("GET", ENGINE + "/process-instance?businessKey=" + order.no, "")
                        .body())
                .contains(instance);
        assertThat(desk.send("GET", ENGINE + "/process-instance/" + instance + "/variables", "")
                        .body())
                .contains("DAMAGED");
        assertThat(desk.send(
                                "PUT",
                                ENGINE + "/job/" + baton.jobsOf(order.no).get(0).getId() + "/retries",
                                json("retries", 2))
                        .statusCode())
                .isEqualTo(204);
        assertThat(desk.send("POST", task + "/claim", json("userId", ACCOUNT)).statusCode())
                .isEqualTo(204);
        assertThat(desk.send("POST", task + "/submit-form", variables("outcome", "FAIL", "reason", "摔坏了"))
                        .statusCode())
                .isEqualTo(204);

        assertThat(order.status()).isEqualTo("FAILED");
        assertThat(order.log())
                .last()
                .extracting(event -> event.path("actor").asText())
                .isEqualTo(ACCOUNT);
    }

    @Test
    void aDispatcherCannotEditMoveSuspendDeleteOrDeployEvenAsAssignee() {
        desk.send("POST", task + "/claim", json("userId", ACCOUNT));
        String running = ENGINE + "/process-instance/" + instance;
        String job = ENGINE + "/job/" + baton.jobsOf(order.no).get(0).getId();
        String deployment =
                "--b\r\nContent-Disposition: form-data; name=\"a.txt\"; filename=\"a.txt\"\r\n\r\nx\r\n--b--\r\n";
        var move = json("instructions", List.of(json("type", "startBeforeActivity", "activityId", "Task_PayRider")));

        assertThat(List.of(
                        desk.send("PUT", running + "/variables/causes", json("value", "x")),
                        desk.send("PUT", task + "/variables/causes", json("value", "x")),
                        desk.send("PUT", task + "/localVariables/causes", json("value", "x")),
                        desk.send("POST", running + "/modification", move),
                        desk.send("POST", ENGINE + "/message", json("messageName", "SETTLE", "businessKey", order.no)),
                        desk.send("POST", task + "/bpmnError", json("errorCode", "LAPSED")),
                        desk.send("POST", task + "/bpmnEscalation", json("escalationCode", "HELP_NEEDED")),
                        desk.send("POST", task + "/resolve", variables("causes", "x")),
                        desk.send("POST", job + "/execute", ""),
                        desk.send("DELETE", job, ""),
                        desk.send("PUT", running + "/suspended", json("suspended", true)),
                        desk.send("DELETE", running, ""),
                        desk.send(
                                "POST", ENGINE + "/process-definition/key/errand/start", json("businessKey", order.no)),
                        desk.send(
                                "POST",
                                ENGINE + "/deployment/create",
                                "multipart/form-data; boundary=b",
                                deployment,
                                true),
                        desk.send(
                                "POST",
                                ENGINE + "/filter/create",
                                json("resourceType", "Task", "name", "mine", "query", json())),
                        desk.send("PUT", ENGINE + "/group/camunda-admin/members/" + ACCOUNT, "")))
                .allSatisfy(response -> assertThat(response.statusCode())
                        .as("%s %s", response.uri(), response.body())
                        .isEqualTo(403));
        assertThat(order.taskKinds()).containsExactly("ORDER_PROBLEM");
    }

    @Test
    void aRetryWithAnEarlierDueDateFiresNoDeadline() {
        TestErrand waiting = town.errandAt("PAID");
        String timer = baton.jobsOf(waiting.no).get(0).getId();
        assertThat(desk.send(
                                "PUT",
                                ENGINE + "/job/" + timer + "/retries",
                                json("retries", 1, "dueDate", "2020-01-01T00:00:00.000+0000"))
                        .statusCode())
                .isEqualTo(204);

        waiting.after(Duration.ZERO);

        assertThat(waiting.status()).isEqualTo("PAID");
        assertThat(baton.jobsOf(waiting.no).get(0).getDuedate().toInstant()).isEqualTo(waiting.deadline());
    }

    @Test
    void aRetryCannotPutOffADeadlineOrSwitchItOff() {
        TestErrand waiting = town.errandAt("PAID");
        String retries = ENGINE + "/job/" + baton.jobsOf(waiting.no).get(0).getId() + "/retries";

        assertThat(List.of(
                        desk.send("PUT", retries, json("retries", 1, "dueDate", "2099-01-01T00:00:00.000+0000")),
                        desk.send("PUT", retries, json("retries", 0))))
                .allMatch(response -> response.statusCode() == 403);

        waiting.after(Duration.ofMinutes(15));
        assertThat(waiting.status()).isEqualTo("CANCELLED");
    }

    @Test
    void tasklistShowsWhyAReprintForACancelledOrderIsRefused() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        TestErrand takeaway = town.placedBy(shop, town.takeaway(shop)).reach("PAID");
        var ticket = new TestPrint(baton, shop, shop.pull("p").text("taskId"));
        ticket.report("UNKNOWN").ok();
        takeaway.send(customer, "CANCEL").ok();

        HttpResponse<String> refused = desk.send(
                "POST",
                ENGINE + "/task/" + ticket.userTasks().get(0) + "/submit-form",
                variables("outcome", "REPRINT", "reason", "没打出来"));

        assertThat(refused.statusCode()).isEqualTo(409);
        assertThat(refused.body())
                .contains("该订单已取消")
                .doesNotContain(ticket.userTasks().get(0));
        assertRefused(ticket.decide("REPRINT"), 409, "OUT_OF_ORDER");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/complete", "/submit-form"})
    void completingATaskIsCheckedOnTheServerAndWritesNoVariable(String how) {
        assertThat(desk.send("POST", task + how, variables("outcome", "PAY_ME", "reason", "x"))
                        .statusCode())
                .isEqualTo(400);
        assertThat(desk.send("POST", task + how, variables("outcome", "RESUME")).statusCode())
                .isEqualTo(400);

        assertThat(desk.send(
                                "POST",
                                task + how,
                                variables("outcome", "RESUME", "reason", "x", "orderNo", "ORD-OTHER", "payRider", "x"))
                        .statusCode())
                .isEqualTo(204);

        assertThat(baton.engine.getRuntimeService().getVariables(instance)).isEqualTo(Map.of("orderNo", order.no));
    }

    /** CVE-2026-109432. Were the expression evaluated, the query would simply succeed. */
    @Test
    void noQueryEvaluatesAnExpression() {
        JsonNode expression = json("assigneeExpression", "${'a'.concat('b')}");
        JsonNode hidden = json("orQueries", List.of(expression));
        String filter = ENGINE + "/filter/"
                + baton.engine
                        .getFilterService()
                        .createFilterQuery()
                        .list()
                        .get(0)
                        .getId();

        for (Console console : List.of(desk, signedInAdmin())) {
            for (String route :
                    List.of(ENGINE + "/task", ENGINE + "/task/count", filter + "/list", filter + "/count")) {
                assertThat(console.send("POST", route, json("orQueries", List.of(json("assignee", "ab"))))
                                .statusCode())
                        .isEqualTo(200);
                for (JsonNode query : List.of(expression, hidden)) {
                    HttpResponse<String> refused = console.send("POST", route, query);
                    assertThat(refused.statusCode())
                            .as("%s %s", route, refused.body())
                            .isEqualTo(400);
                }
            }
        }
    }

    @Test
    void norDoesAFilterThatAnAdminStored() {
        Console console = signedInAdmin();
        var filter = json("resourceType", "Task", "name", "stored", "query", json("assigneeExpression", "${'a'}"));
        assertThat(console.send("POST", ENGINE + "/filter/create", filter).statusCode())
                .isEqualTo(400);

        filter.set("query", json("orQueries", List.of(filter.get("query"))));
        String id = Json.read(
                        console.send("POST", ENGINE + "/filter/create", filter).body(), JsonNode.class)
                .path("id")
                .asText();
        try {
            assertThat(console.send("GET", ENGINE + "/filter/" + id + "/list", "")
                            .statusCode())
                    .isEqualTo(400);
        } finally {
            baton.engine.getFilterService().deleteFilter(id);
        }
    }

    /** CVE-2026-77226. */
    @Test
    void firstRunSetUpStaysClosedEvenWithNoAdminLeft() {
        var intruder = json(
                "profile",
                json("id", "intruder", "firstName", "a", "lastName", "b"),
                "credentials",
                json("password", "long enough"));
        baton.sql
                .sql(
                        "update act_id_membership set group_id_ = 'dispatchers' where group_id_ = 'camunda-admin' and user_id_ = 'admin'")
                .update();
        try {
            var stranger = new Console(baton.address);
            for (String setup : List.of("setup", "%73etup", "./setup", "/setup", "setup;x")) {
                assertThat(stranger.send("POST", "/api/admin/" + setup + "/default/user/create", intruder)
                                .statusCode())
                        .as(setup)
                        .isIn(400, 403);
            }
            assertThat(stranger.send("POST", "/api/admin/setup/default/user/create", intruder)
                            .body())
                    .contains("can be opened only");
        } finally {
            baton.sql
                    .sql("update act_id_membership set group_id_ = 'camunda-admin' where user_id_ = 'admin'")
                    .update();
        }
        assertThat(baton.engine
                        .getIdentityService()
                        .createUserQuery()
                        .userId("intruder")
                        .count())
                .isZero();
    }

    /** CVE-2026-109431. */
    @Test
    void commentsAndAttachmentsAreSwitchedOff() {
        String attachment = "--b\r\nContent-Disposition: form-data; name=\"url\"\r\n\r\nhttp://127.0.0.1/\r\n--b--\r\n";
        assertThat(List.of(
                        desk.send("POST", task + "/comment/create", json("message", "hello")),
                        desk.send(
                                "POST",
                                task + "/attachment/create",
                                "multipart/form-data; boundary=b",
                                attachment,
                                true)))
                .allMatch(response -> response.statusCode() == 400);
        // The web layer hides the engine's reason.
        TaskService tasks = baton.engine.getTaskService();
        assertThatThrownBy(() -> tasks.createComment(order.taskId(), instance, "hello"))
                .hasMessageContaining("switched off");
        assertThatThrownBy(() -> tasks.createAttachment("link", order.taskId(), instance, "a", "", "http://127.0.0.1/"))
                .hasMessageContaining("switched off");
        assertThat(baton.sql
                        .sql("select (select count(*) from act_hi_comment) + (select count(*) from act_hi_attachment)")
                        .query(Long.class)
                        .single())
                .isZero();
    }

    /** CVE-2026-109433. */
    @Test
    void disabledPermissionsStopTheStart() {
        var engine = new SpringProcessEngineConfiguration();
        engine.setDisabledPermissions(List.of("READ"));
        assertThatThrownBy(() -> baton.bean(EngineSetup.class).preInit(engine))
                .isInstanceOf(CannotStart.class)
                .hasMessageContaining("disabledPermissions");
    }

    @Test
    void theConsoleAnswersOnlyTheNetworksItIsToldTo() throws Exception {
        var guard = baton.bean(ConsoleGuard.class);
        for (String path : List.of("/camunda/app/cockpit/", "/api/v1/me")) {
            var request = new MockHttpServletRequest("GET", path);
            request.setServletPath(path);
            request.setRemoteAddr("192.168.1.20");
            var response = new MockHttpServletResponse();
            guard.doFilter(request, response, new MockFilterChain());
            assertThat(response.getStatus()).isEqualTo(path.startsWith("/camunda") ? 403 : 200);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/user/admin", "/group/camunda-admin", "/group/dispatchers", "/group/camunda-admin/members/admin"
            })
    void theLastAdminCannotBeRemoved(String path) {
        assertThat(signedInAdmin().send("DELETE", ENGINE + path, "").body()).contains("nobody could sign in");
        assertInvalid(admin.put("/staff/admin", json("enabled", false)), "enabled");
        assertThat(admin.get("/staff/admin").text("role")).isEqualTo("ADMIN");
    }

    @Test
    void aShortPasswordIsRefusedOnCamundasOwnPages() {
        var reply = signedInAdmin()
                .send(
                        "PUT",
                        ENGINE + "/user/" + ACCOUNT + "/credentials",
                        json("password", "1", "authenticatedUserPassword", TestBaton.ADMIN_PASSWORD));

        assertThat(reply.statusCode() + " " + reply.body()).startsWith("400").contains("8 to 128 characters");
        assertThat(new Console(baton.address).signIn("cockpit", ACCOUNT, PASSWORD))
                .isEqualTo(200);
    }

    @Test
    void aDisabledAccountLosesItsSessionItsTokenAndItsSignIn() {
        Client token =
                Client.anonymous(baton.address).withPassword(ACCOUNT, PASSWORD).signIn(json());

        admin.put("/staff/" + ACCOUNT, json("enabled", false)).ok();
        List<Integer> statuses = List.of(
                desk.send("GET", task, "").statusCode(),
                token.get("/me").status(),
                new Console(baton.address).signIn("cockpit", ACCOUNT, PASSWORD));
        admin.put("/staff/" + ACCOUNT, json("enabled", true)).ok();

        assertThat(statuses).containsOnly(401);
        assertThat(new Console(baton.address).signIn("cockpit", ACCOUNT, PASSWORD))
                .isEqualTo(200);
    }

    @Test
    void theAdminsPermissionsCannotBeTakenAway() {
        Console console = signedInAdmin();
        String grant = ENGINE + "/authorization/"
                + baton.engine
                        .getAuthorizationService()
                        .createAuthorizationQuery()
                        .groupIdIn("camunda-admin")
                        .resourceType(0)
                        .singleResult()
                        .getId();
        var onApplications = json("resourceType", 0, "resourceId", "*", "permissions", List.of("ACCESS"));

        assertThat(List.of(
                        console.send("DELETE", grant, ""),
                        console.send("PUT", grant, onApplications.deepCopy().put("groupId", "nobody")),
                        console.send(
                                "POST",
                                ENGINE + "/authorization/create",
                                onApplications.deepCopy().put("type", 2).put("userId", "admin"))))
                .allSatisfy(reply -> assertThat(reply.body()).contains("nobody could sign in"));
    }
}
