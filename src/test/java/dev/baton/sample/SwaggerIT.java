package dev.baton.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.support.Browser;
import dev.baton.support.JarBaton;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The sample's Swagger UI and its tour, as a newcomer uses them. */
class SwaggerIT {
    private final JarBaton baton = SampleBaton.running();
    private final Browser browser = new Browser();

    @AfterEach
    void close() throws IOException {
        browser.close();
    }

    @Test
    void eachExampleHasItsOwnKeyAndTheTourLeavesNoBodyBehind() {
        browser.resize(1300, 950);
        browser.open(baton.address + "/swagger-ui/");
        browser.click("//button[@class='opblock-summary-control']");
        browser.find("//textarea").sendKeys("left behind");

        browser.find("//select[@id='select']").sendKeys("全部");
        browser.click(
                "//div[contains(@class, 'opblock-post')][.//*[@data-path='/api/v1/errands']]//button[@class='opblock-summary-control']");
        assertThat(browser.find("//textarea").getDomProperty("value"))
                .contains("recipient")
                .doesNotContain("left behind");

        browser.click(
                "//div[contains(@class, 'is-open') and contains(@class, 'opblock ')]//button[@class='opblock-summary-control']");
        browser.click("//*[text()='Send a message to an errand']");
        browser.find("//input[@placeholder='orderNo']").sendKeys("1");
        var sent = new ArrayList<String>();
        for (int example : List.of(1, 2)) {
            browser.click("//select[contains(@class, 'examples-select')]/option[" + example + "]");
            browser.click("//button[contains(@class, 'execute')]");
            sent.add(await().pollInSameThread()
                    .until(
                            () -> browser.find("//pre[contains(@class, 'curl')]")
                                    .getText()
                                    .replaceAll("(?s).*Idempotency-Key: (\\S+)'.*", "$1"),
                            key -> !sent.contains(key)));
        }
        assertThat(sent).hasSize(2).allMatch(key -> key.matches("\\w+-1-\\d+"));
    }

    @Test
    @Thorough
    void pressingExecuteInOrderFinishesAnErrandARideAndATicket() throws IOException {
        browser.resize(1300, 950);
        browser.open(baton.address + "/swagger-ui/");
        browser.findText("See that it was printed");
        browser.screenshot("swagger-tour");
        var answers = new ArrayList<String>();
        for (int step = 1; step <= 14; step++) {
            String block = "(//div[contains(@class, 'opblock ')])[" + step + "]";
            browser.click(block + "//button[@class='opblock-summary-control']");
            browser.click(block + "//button[contains(@class, 'execute')]");
            String answer = browser.find(block + "//table[contains(@class, 'live-responses')]/tbody")
                    .getText();
            assertThat(answer).as("step %s", step).startsWith("20");
            answers.add(answer);
            if (answer.contains("claimId")) {
                // The claim is decided in less time than a reader needs for the next step.
                Client driver = SampleBaton.operator().as("COURIER", "6009");
                await().until(() -> driver.get("/rides").text("items/0/status"), "AWAIT_CAR"::equals);
            }
        }

        assertThat(List.of(answers.get(5), answers.get(11))).allMatch(answer -> answer.contains("COMPLETED"));
        await().until(
                        () -> SampleBaton.operator()
                                .as("MERCHANT", "tour")
                                .get("/print-tasks")
                                .text("items/0/status"),
                        "CONFIRMED"::equals);
        browser.find("//select[@id='select']").sendKeys("全部");
        browser.click("//*[text()='Send a message to an errand']");
        assertThat(browser.find("//select[contains(@class, 'examples-select')]").getText())
                .contains("PICKUP", "RESEND_NOTICE");
    }
}
