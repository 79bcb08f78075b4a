package dev.baton.sample;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.support.Browser;
import dev.baton.support.JarBaton;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The sample's page and its tour in Swagger UI, as a newcomer uses them. */
class FirstHourIT {
    private final JarBaton baton = SampleBaton.running();
    private final Browser browser = new Browser();

    @AfterEach
    void close() throws IOException {
        browser.close();
    }

    private static String button(String phone, String action) {
        return "//section[@id='%s']//button[@data-action='%s'".formatted(phone, action);
    }

    private void tapWhenDue(String phone, String action) {
        browser.click(button(phone, action) + " and @class='due']");
    }

    private void tap(String phone, String action) {
        browser.click(button(phone, action) + "]");
    }

    private String read(String phone, String part, String text) {
        return browser.find("//section[@id='%s']//*[contains(@class, '%s') and contains(., '%s')]"
                        .formatted(phone, part, text))
                .getText();
    }

    private void standsAt(String elementId) {
        browser.find("//*[@data-element-id='" + elementId + "' and contains(@class, 'here')]");
    }

    /** Returns the phone of whoever has the next step. */
    private String race(String people, String nextAction) {
        Stream.of("A", "B").forEach(each -> browser.find(button(people + each, "ACCEPT") + " and @class='due']"));
        browser.click("//button[@data-race='" + people + "']");
        return browser.find("//section[.//button[@data-action='" + nextAction + "' and @class='due']]")
                .getDomAttribute("id");
    }

    @Test
    void anErrandSurvivesLostRepliesARaceDoubleScansAndATunnel() throws IOException {
        browser.resize(1500, 950);
        browser.open(baton.address + "/sample");
        browser.find(button("student", "PLACE") + " and @class='due']");
        browser.run(
                "const real = fetch; window.fetch = (address, options) => options?.method === 'POST' && address === '/api/v1/errands' ? real(address, options).then(() => { window.fetch = real; throw new TypeError('lost'); }) : real(address, options); done()");
        int before = SampleBaton.operator()
                .as("CUSTOMER", "newcomer")
                .all("/errands")
                .size();
        tap("student", "PLACE");
        tap("student", "PLACE");
        read("student", "answer", "A duplicate");
        assertThat(SampleBaton.operator().as("CUSTOMER", "newcomer").all("/errands"))
                .hasSize(before + 1);
        standsAt("Stage_Payment");

        browser.open(baton.address + "/");
        tapWhenDue("student", "PAY");
        String winner = race("rider", "PICKUP");
        read(winner.equals("riderA") ? "riderB" : "riderA", "answer", "Someone else has taken");
        tap(winner, "DELIVER");
        read(winner, "answer", "DELIVER is not possible now");

        browser.click("//section[@id='" + winner + "']//input[@class='offline']");
        tap(winner, "PICKUP");
        browser.find("//section[@id='" + winner + "']//input[@name='receiptCode']")
                .sendKeys(read("student", "about", "Receipt code").replaceAll(".* ", ""));
        tap(winner, "DELIVER");
        read(winner, "connection", "2 条待发送");
        standsAt("Stage_Pickup");
        browser.click("//section[@id='" + winner + "']//input[@class='offline']");
        read(winner, "status", "Delivered");
        tap(winner, "DELIVER");
        read(winner, "answer", "already been delivered");
        browser.screenshot("sample-errand");

        tapWhenDue("student", "CONFIRM_RECEIPT");
        read(winner, "about", "on hold ¥2.40");
        standsAt("End_Completed");
    }

    @Test
    @Thorough
    void twoDriversRaceForARide() throws IOException {
        browser.resize(1500, 950);
        browser.open(baton.address + "/");
        tapWhenDue("passenger", "PLACE");
        String winner = race("driver", "ARRIVE");
        Stream.of("ARRIVE", "START", "FINISH").forEach(step -> tapWhenDue(winner, step));
        standsAt("Stage_Payment");
        browser.screenshot("sample-ride");
        tapWhenDue("passenger", "PAY");
        read("passenger", "status", "Completed");
    }

    @Test
    void onANarrowScreenAMealIsPrintedAndThePageFollowsTheDispatcherAndTheServer() throws IOException {
        browser.resize(390, 900);
        browser.open(baton.address + "/");
        browser.click("//button[@value='shop']");
        tapWhenDue("shop", "SELL");
        browser.click("//button[@value='student']");
        tapWhenDue("student", "PAY");
        String no = read("student", "number", "E");
        browser.click("//button[@value='shop']");
        tapWhenDue("shop", "MERCHANT_ACCEPT");
        read("shop", "paper", "红烧牛肉面");
        read("shop", "ticket", "已打印");
        browser.screenshot("sample-narrow");

        SampleBaton.operator()
                .admin()
                .post("/errands/" + no + "/messages", json("name", "CANCEL", "reason", "调度员取消"))
                .ok();
        read("shop", "status", "Cancelled");
        read("shop", "paper", "调度员取消");
        browser.run("window.real = fetch; window.fetch = () => Promise.reject(new TypeError('away')); done()");
        read("shop", "connection", "is Baton running?");
        browser.click("//input[@class='silent']");
        tap("shop", "TICKET");
        browser.run("window.fetch = real; done()");
        standsAt("Task_AwaitProof");

        Client shop = SampleBaton.operator().as("MERCHANT", "demo");
        // In place of the 30 seconds.
        shop.post(
                        "/print-tasks/" + shop.get("/print-tasks").text("items/0/taskId") + "/messages",
                        json("name", "UNKNOWN"))
                .ok();
        read("shop", "cockpit", "Decide it in Cockpit");
        standsAt("Task_ResolveUnknownPrint");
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
