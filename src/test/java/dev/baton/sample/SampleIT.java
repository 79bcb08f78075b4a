package dev.baton.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.drill.Client;
import dev.baton.drill.Drill;
import dev.baton.drill.DrillFailure;
import dev.baton.drill.Operator;
import dev.baton.drill.Shop;
import dev.baton.support.Browser;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What a newcomer sees: the sample, its drill, and the pages that it points to. */
class SampleIT {

    private static final Path DIRECTORY = Scratch.folder("sample");
    private static final Path DATA = DIRECTORY.resolve("baton-sample-data");

    private static JarBaton baton;

    @BeforeAll
    static void start() throws IOException {
        baton = new JarBaton(DIRECTORY, "spring.profiles.active=sample").ready();
    }

    @AfterAll
    static void stop() {
        baton.close();
    }

    private static String secret(String file) throws IOException {
        return Files.readString(DATA.resolve(file)).strip();
    }

    private static Operator operator() throws IOException {
        return new Operator(baton.address, "admin", secret("admin-password"), secret("payment-secret"));
    }

    @Test
    void theDrillPassesAndSaysWhereToSignIn() throws IOException {
        assertThat(baton.output())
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
    void theDrillRunsAgainOnTheSameDataAndFailsOnADifference() throws IOException {
        var silent = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
        Operator operator = operator();
        Drill.run(operator, silent);

        operator.admin()
                .put("/couriers/9004", Client.json("accountBlocked", true))
                .ok();
        assertThatThrownBy(() -> Drill.run(operator, silent))
                .isInstanceOf(DrillFailure.class)
                .hasMessageContaining("expected ALREADY_TAKEN but read ACCOUNT_BLOCKED");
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
            browser.findText("Collection");
            browser.screenshot("cockpit");

            browser.open(baton.address + "/camunda/app/tasklist/default/#/?task="
                    + task.path("taskId").asText());
            browser.findText("The parcel is reported damaged");
            assertThat(browser.text()).contains("Order " + no).doesNotContain("The delivery is late");
            browser.click("//*[self::a or self::button][contains(@class, 'claim')]");
            browser.click("//input[@type='radio' and not(@disabled)]");
            browser.find("//textarea").sendKeys("顾客同意收货");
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
            assertThat(Stream.of(1, 2, 3)
                            .map(n -> browser.find(
                                            "(//div[contains(@class, 'fjs-form')]//input[@type='text'])[" + n + "]")
                                    .getDomProperty("value")))
                    .containsExactly("form", orderNo, "前台");
            browser.click("//*[self::a or self::button][contains(@class, 'claim')]");
            browser.click("//input[@type='radio' and not(@disabled)]");
            browser.find("//textarea").sendKeys("商家确认已出票");
            browser.screenshot("tasklist-print");
            browser.click("//button[contains(., 'Complete') and not(@disabled)]");
            await().untilAsserted(() -> assertThat(shop.client()
                            .all("/print-tasks/" + task + "/events")
                            .toString())
                    .contains("CONFIRMED", "dispatcher", "商家确认已出票"));
        }
    }

    @Test
    void swaggerUiOffersAnExampleOfEachMessage() throws IOException {
        try (var browser = new Browser()) {
            browser.open(baton.address + "/swagger-ui/index.html");
            browser.click("//*[text()='Send a message to an errand']");
            assertThat(browser.find("//select[contains(@class, 'examples-select')]")
                            .getText())
                    .contains("PICKUP", "RESEND_NOTICE");
            browser.screenshot("swagger");
        }
    }
}
