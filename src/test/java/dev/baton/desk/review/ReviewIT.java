package dev.baton.desk.review;

import static org.awaitility.Awaitility.await;

import dev.baton.support.Browser;
import dev.baton.support.CockpitTest;
import dev.baton.support.Drawing;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The worked example on the desk, in Tasklist and in the review, in a real Chromium. */
@Thorough
class ReviewIT extends CockpitTest {

    private void signIn(Browser browser, String app) {
        browser.resize(1440, 1000);
        browser.signIn(baton.address + "/camunda/app/" + app + "/default/", "admin", TestBaton.ADMIN_PASSWORD);
    }

    private TestErrand largeOrder() {
        return town.placed(town.errand().put("type", "BUY").put("goodsFen", 25_000))
                .reach("PAID");
    }

    @Test
    void aDispatcherDecidesOnTheDeskAndSeesTheWaitInTheReview() throws IOException {
        Drawing.example()
                .on("Flow_Acceptance_Pickup", Drawing.message("WEIGH", "DISPATCHER"))
                .deploy(baton);
        try (var browser = new Browser()) {
            TestErrand order = largeOrder();
            town.placed().send(customer, "CANCEL").ok();
            order.after(Duration.ofMinutes(20));
            signIn(browser, "cockpit");
            browser.find("//input[@name='find']").sendKeys(order.no + "\n");
            browser.findText("Waits at: Check a large order");
            press(browser, "Approve");
            browser.findText("In the pool");
            order.reach("ACCEPTED");
            press(browser, "Weigh");
            browser.findText("Accepted");
            browser.screenshot("own-steps");
            order.reach("COMPLETED");

            browser.click("//div[@class='bar']//a[. = 'Review']");
            browser.click("//select[@name='campusId']/option[@value='" + town.campus + "']");
            browser.find("//tr[contains(., 'Check a large order') and contains(., '20 min')]");
            browser.find("//*[@data-element-id='Stage_Collection']");
            browser.find("//button[@class='heat-figures' and . = '1 · 50.0%']");
            browser.screenshot("review");
            browser.click("//*[@data-container-id='Stage_Payment']//button[contains(@class, 'drilldown')]");
            browser.find("//*[@data-element-id='Task_CheckLargeOrder' and contains(@class, 'heat-3')]");
            browser.find("//button[@class='heat-figures' and . = '1 · 20 min']");
            browser.screenshot("review-payment");
            browser.click("//button[@class='heat-figures' and . = '1 · 20 min']");
            browser.click("//dialog//a[. = '" + order.no + "']");
            browser.findText("Timeline, newest first");

            browser.click("//div[@class='bar']//a[. = 'Review']");
            browser.click("//nav/a[. = 'Ride']");
            browser.find("//nav/a[. = 'Ride' and @aria-current]");
            browser.findText("begun");
        } finally {
            Drawing.of("errand").deploy(baton);
        }
    }

    private static void press(Browser browser, String label) {
        browser.click("//button[normalize-space() = '" + label + "']");
        browser.findText("your diagram decides what follows");
        browser.find("//dialog//textarea").sendKeys("已电话核实");
        browser.click("//dialog//button[. = 'Confirm']");
    }

    @Test
    void tasklistOffersTheDrawnOutcomes() throws IOException {
        TestErrand order = Drawing.example().using(baton, this::largeOrder);
        String task = order.taskId();
        baton.engine.getTaskService().claim(task, "admin");
        try (var browser = new Browser()) {
            signIn(browser, "tasklist");
            browser.find("//*[@cam-tasks]");
            browser.open(baton.address + "/camunda/app/tasklist/default/#/?task=" + task);
            browser.click("//label[contains(., 'REJECT')]");
            browser.giveReason("联系不上顾客");
            browser.screenshot("own-task");
            browser.click("//button[contains(., 'Complete')]");

            await().until(order::status, "CANCELLED"::equals);
        }
    }
}
