package dev.baton.desk.golive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.StandInPrinter;
import dev.baton.support.Browser;
import dev.baton.support.DeskPage;
import dev.baton.support.JarBaton;
import dev.baton.support.TestBaton;
import dev.baton.support.Thorough;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** An operator's first day and a bad one. Staff use only the pages; the API is left to the apps. */
@Thorough
class FirstDayIT {

    private JarBaton baton;
    private Browser browser;
    private DeskPage desk;

    @Test
    void anEmptyBatonGetsAGreenListAndABusyDeskIsCleared() throws IOException {
        try (var rehearsal = new Rehearsal();
                var chromium = new Browser()) {
            baton = rehearsal.baton;
            browser = chromium;
            desk = new DeskPage(browser);
            browser.resize(1440, 900);
            browser.signIn(baton.address + "/camunda/app/cockpit/default/", "admin", TestBaton.ADMIN_PASSWORD);
            browser.click("//a[. = 'See the list']");
            browser.findText("Open a campus");
            browser.screenshot("first-day-list");

            setUpPricesAndPeople();
            desk.open("/desk/setup/apps");
            desk.press("Edit");
            desk.type("name", "东区跑腿", "helpPhone", "13800000000", "terms", "服务条款");
            desk.confirm();
            setUpAShop(rehearsal.printer);
            moveRealMoneyOnce();
            desk.open("/desk/setup/go-live");
            browser.findText("Go-live · all done");

            new BadDay(baton.operator()).run();
            assertThat(baton.operator().admin().all("/desk/tasks")).hasSize(200);
            upholdAComplaintInTasklist();
            clearTheDesk();
            await().until(
                            () -> baton.operator().admin().get("/accounts").number("refundedFen"),
                            refunded -> refunded == 40 * 100 + Operator.FEE);
            assertThat(baton.operator().admin().get("/audit").list("findings")).isEmpty();
        }
    }

    private void setUpPricesAndPeople() {
        desk.addCampus().type("holdEarningsSeconds", "0");
        desk.confirm();
        desk.press("Edit", "Ride tariff");
        desk.type("baseFeeFen", "39", "includedMeters", "10", "perKmFen", "4", "commissionBps", "20");
        desk.confirm();
        desk.add("staff", "Staff", "id", "night", "name", "夜班", "password", "long enough")
                .confirm();
        desk.hire("id", "7001", "name", "骑手 7001", "phone", "13700007001", "campusId", "东校区");
        desk.hire("id", "8001", "name", "司机 8001", "phone", "13700008001", "kind", "Driver");
    }

    private void setUpAShop(StandInPrinter printer) {
        desk.add("merchants", "Merchants", "id", "noodles", "name", "面馆").confirm();
        desk.press("Printers", "面馆");
        desk.press("Add", "Printers ·");
        desk.type("id", "前台", "driver", "Feie", "serial", "123");
        assertThat(desk.refusal()).contains("has no account");
        desk.press("Add", "Printers ·");
        desk.type(
                "id",
                "前台",
                "driver",
                "Network",
                "host",
                "127.0.0.1",
                "port",
                printer.settings().path("port").asText());
        desk.confirm();
        desk.press("Print a test");
        browser.findText("It is set to that");
    }

    /** The hold is switched on afterwards, since it would put the trial withdrawal off for three days. */
    private void moveRealMoneyOnce() {
        new TrialOrder(baton).run();
        desk.open("/desk/setup/campuses");
        desk.press("Edit", "东校区");
        desk.type("holdEarningsSeconds", "72");
        desk.confirm();
    }

    private void clearTheDesk() throws IOException {
        desk.open("/dashboard");
        browser.find("//h2[. = 'Needs a person · 110']");
        browser.findText("1.00 yuan paid, 3.00 due");
        browser.screenshot("first-day-busy");
        // The tickets are one matter. Once it is decided, the filter must give way to the rest.
        browser.click("//p[contains(@class, 'chips')]/button[starts-with(., 'Printer')]");
        browser.find("//section[.//h2[starts-with(., 'Needs a person')]]//tbody[count(tr) = 1]");
        for (int left = 110; left > 0; left--) {
            browser.find("//h2[. = 'Needs a person · " + left + "']");
            // The first outcome, except that upholding a complaint needs an amount.
            browser.click("//td[@class='actions']/button[not(starts-with(., 'Uphold'))]");
            desk.type("reason", "已电话核实");
            desk.confirm();
        }
        browser.findText("Nothing needs a person");
        assertThat(baton.operator().admin().all("/desk/tasks")).isEmpty();
    }

    /** As the dispatcher, who is offered only what will work. */
    private void upholdAComplaintInTasklist() throws IOException {
        JsonNode complaint = baton.operator().admin().all("/desk/tasks").stream()
                .filter(task -> task.path("kind").asText().equals("COMPLAINT"))
                .findFirst()
                .orElseThrow();
        browser.forgetCookies();
        browser.signIn(
                baton.address + "/camunda/app/tasklist/default/#/?task="
                        + complaint.path("taskId").asText(),
                "night",
                "long enough");
        browser.click("//button[contains(@class, 'claim')]");
        browser.click("//input[@type='radio' and not(@disabled)]");
        browser.click("//label[contains(., 'Platform')]");
        browser.giveReason("确已损坏");
        browser.screenshot("first-day-tasklist");
        assertThat(browser.run("done(getComputedStyle(document.querySelector('.task .priority'), '::before').content)"))
                .asString()
                .contains("优先级 Priority");
        assertThat(browser.text()).contains("Courier").doesNotContain("Merchant", "Created");
        browser.click("//button[contains(., 'Complete')]");
        browser.findText("Choose a task in the list");

        browser.open(baton.address + "/camunda/app/cockpit/default/#/processes");
        browser.click("//a[normalize-space() = 'Errand 跑腿']");
        browser.find("//body[contains(@class, 'baton-dispatcher')]//*[@data-element-id='Stage_Delivery']");
        assertThat(browser.run("done(getComputedStyle(document.querySelector('.ctn-toolbar')).visibility)"))
                .isEqualTo("hidden");
    }
}
