package dev.baton.sample;

import static dev.baton.sample.SampleBaton.operator;
import static dev.baton.sample.SampleBaton.secret;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.UnexpectedAnswer;
import dev.baton.sample.drill.Drill;
import dev.baton.support.Browser;
import dev.baton.support.JarBaton;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a newcomer sees: the sample, its drill, and the pages that it points to. */
class SampleIT {

    private static final Path DIRECTORY = SampleBaton.DIRECTORY;
    private static final Path DATA = SampleBaton.DATA;
    private final JarBaton baton = SampleBaton.running();

    @Test
    void theDrillPassesAndSaysWhereToSignIn() throws IOException {
        assertThat(SampleBaton.firstOutput())
                .contains(
                        "place ORD-20260001",
                        "该订单已送达",
                        "The drill passed",
                        baton.address + "/camunda/app/cockpit/",
                        DATA.resolve("dispatcher-password").toString())
                .doesNotContain("ERROR", "WARN", secret("dispatcher-password"));
        assertThat(DIRECTORY.resolve("baton-data")).doesNotExist();
    }

    @Test
    void theCashierPaysAnOrderOnce() {
        Client page = Client.anonymous(baton.address);
        String code = page.post("/../../sample/phones", Client.json()).ok().text("student");
        Client student = page.with(
                "Authorization",
                "Bearer "
                        + page.post("/logins/link", Client.json("code", code))
                                .ok()
                                .text("token"));
        String no = student.post("/errands", Operator.errand("demo")).ok().text("orderNo");
        ObjectNode checkout = Client.json("orderNo", no, "amountFen", 300);

        assertThat(student.post("/orders/" + no + "/payments", Client.json())
                        .ok()
                        .text("checkoutUrl"))
                .startsWith("/sample/checkout.html?orderNo=" + no + "&amountFen=300&returnUrl=http%3A%2F%2F");
        assertThat(Stream.generate(() ->
                                page.post("/../../sample/cashier", checkout).outcome())
                        .limit(2))
                .containsExactly("applied", "duplicate");
        student.post("/errands/" + no + "/messages", Client.json("name", "CANCEL"))
                .ok();
        await().until(() -> student.get("/orders/" + no + "/money").text("refunds/0/status"), "SUCCEEDED"::equals);
    }

    @Test
    @Thorough
    void theDrillFailsOnADifferenceAndRunsAgainOnTheSameData() throws IOException {
        var silent = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
        Operator operator = operator();

        operator.admin()
                .put("/couriers/9004", Client.json("accountBlocked", true))
                .ok();
        assertThatThrownBy(() -> Drill.run(operator, silent))
                .isInstanceOf(UnexpectedAnswer.class)
                .hasMessageContaining("expected ALREADY_TAKEN but read ACCOUNT_BLOCKED");
        operator.admin()
                .put("/couriers/9004", Client.json("accountBlocked", false))
                .ok();

        Drill.run(operator, silent);
    }

    @Test
    void aDispatcherSeesOrdersInCockpitAndDecidesInTasklist() throws IOException {
        Client admin = operator().admin();
        JsonNode task = admin.all("/desk/tasks").stream()
                .filter(open -> open.path("kind").asText().equals("ORDER_PROBLEM"))
                .findFirst()
                .orElseThrow();
        String no = task.path("orderNo").asText();

        try (var browser = new Browser()) {
            browser.signIn(
                    baton.address + "/camunda/app/cockpit/default/#/processes",
                    "dispatcher",
                    secret("dispatcher-password"));
            browser.click("//a[contains(., 'Errand')]");
            browser.findText(no);
            browser.findText("Customer pays");
            browser.screenshot("cockpit");

            browser.open(baton.address + "/camunda/app/tasklist/default/#/?task="
                    + task.path("taskId").asText());
            browser.findText("The parcel is reported damaged");
            assertThat(browser.text()).contains("Order " + no).doesNotContain("The delivery is late");
            browser.click("//*[self::a or self::button][contains(@class, 'claim')]");
            browser.click("//input[@type='radio' and not(@disabled)]");
            browser.giveReason("顾客同意收货");
            browser.screenshot("tasklist");
            browser.click("//button[contains(., 'Complete') and not(@disabled)]");

            await().untilAsserted(() -> assertThat(
                            admin.all("/orders/" + no + "/events").toString())
                    .contains("RESUME", "顾客同意收货"));
        }
    }

    @Test
    void aDispatcherResolvesAnUnknownPrintInTasklist() throws IOException {
        Shop shop = Shop.open(operator(), "form").install("前台", Client.json("driver", "PULL"));
        String orderNo = "![x](/x) <b>${1+1}</b> {{1+1}}";
        String task = shop.register(orderNo, "前台").ok().text("taskId");
        shop.report(task, "UNKNOWN").ok();
        try (var browser = new Browser()) {
            browser.signIn(
                    baton.address + "/camunda/app/tasklist/default/#/?task="
                            + shop.waitingForAPerson(task).get(0),
                    "dispatcher",
                    secret("dispatcher-password"));
            browser.findText("reports that it does not know");
            assertThat(browser.find("//div[contains(@class, 'fjs-form')]//input[@type='text']")
                            .getDomProperty("value"))
                    .isEqualTo(orderNo);
            assertThat(browser.find("//textarea[@readonly]").getDomProperty("value"))
                    .contains("二食堂面馆", "前台");
            browser.click("//*[self::a or self::button][contains(@class, 'claim')]");
            browser.click("//input[@type='radio' and not(@disabled)]");
            browser.giveReason("商家确认已出票");
            browser.screenshot("tasklist-print");
            browser.click("//button[contains(., 'Complete') and not(@disabled)]");
            await().untilAsserted(() -> assertThat(shop.client()
                            .all("/print-tasks/" + task + "/events")
                            .toString())
                    .contains("CONFIRMED", "dispatcher", "商家确认已出票"));
        }
    }

    @Test
    void aDispatcherCorrectsAFalseDistanceInTasklist() throws IOException {
        String no = SampleBaton.rideInReview("tasklist");
        String task = operator().admin().get("/desk/orders/" + no).text("matters/0/id");

        try (var browser = new Browser()) {
            browser.signIn(
                    baton.address + "/camunda/app/tasklist/default/#/?task=" + task,
                    "dispatcher",
                    secret("dispatcher-password"));
            browser.findText("Typed 400.0 km, track 4.2 km, straight line 3.0 km");
            browser.click("//*[self::a or self::button][contains(@class, 'claim')]");
            browser.click("(//input[@type='radio' and not(@disabled)])[2]");
            browser.giveReason("按轨迹计费");
            browser.click("//button[contains(., 'Complete') and not(@disabled)]");
            assertThat(browser.findText("请求有误").getText())
                    .contains("“里程（公里，不改则留空）", "“路桥停车费（元，不改则留空）")
                    .doesNotContain("Meters", "Fen");
            browser.screenshot("tasklist-refusal");
            browser.find("//div[contains(@class, 'fjs-form-field-number')]//input")
                    .sendKeys("4.2");
            assertThat(browser.shows("img[alt*=Track]")).isTrue();
            browser.screenshot("tasklist-fare");
            browser.click("//button[contains(., 'Complete') and not(@disabled)]");

            await().untilAsserted(() -> assertThat(
                            operator().admin().get("/rides/" + no).number("distanceMeters"))
                    .isEqualTo(4200));
        }
    }

    @Test
    void anAdminApprovesALargeWithdrawalInTasklist() throws IOException {
        Operator operator = operator();
        operator.openCampus("no-holds", "不冻结收入的校区");
        Client rider = operator.hireRider("saver", "no-holds");
        String no = operator.as("CUSTOMER", "generous")
                .post("/errands", Operator.errand("no-holds").put("tipFen", 150_000))
                .ok()
                .text("orderNo");
        operator.cashier().paid(no, "TX-" + no, 150_000 + Operator.FEE).ok();
        Operator.RIDERS_MESSAGES.forEach(
                message -> rider.post("/errands/" + no + "/messages", message).ok());
        String withdrawal = rider.post("/withdrawals", Client.json("amountFen", 150_000))
                .ok()
                .text("withdrawalNo");
        String task = operator.admin().all("/desk/tasks").stream()
                .filter(open -> open.path("subject").asText().equals(withdrawal))
                .findAny()
                .orElseThrow()
                .path("taskId")
                .asText();

        try (var browser = new Browser()) {
            browser.signIn(
                    baton.address + "/camunda/app/tasklist/default/#/?task=" + task, "admin", secret("admin-password"));
            browser.click("//*[self::a or self::button][contains(@class, 'claim')]");
            browser.click("//input[@type='radio' and not(@disabled)]");
            browser.giveReason("已核对");
            browser.screenshot("tasklist-payout");
            browser.click("//button[contains(., 'Complete') and not(@disabled)]");
            await().untilAsserted(() -> assertThat(
                            rider.get("/withdrawals/" + withdrawal).text("status"))
                    .isEqualTo("PENDING"));
        }
    }
}
