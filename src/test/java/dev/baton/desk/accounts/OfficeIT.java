package dev.baton.desk.accounts;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Shop;
import dev.baton.support.Browser;
import dev.baton.support.CockpitTest;
import dev.baton.support.DeskPage;
import dev.baton.support.Scratch;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** An admin's screens for money and for going live, in a real Chromium. */
@Thorough
class OfficeIT extends CockpitTest {

    @Test
    void anAdminFollowsTheGoLiveListApprovesAWithdrawalAndReadsTheAccounts() throws IOException {
        town.earn(150_000);
        var withdrawal = TestWithdrawal.of(town, rider, 120_000);
        try (var browser = new Browser()) {
            browser.resize(1440, 900);
            browser.signIn(baton.address + "/camunda/app/cockpit/default/", "admin", TestBaton.ADMIN_PASSWORD);
            browser.click("//a[. = 'See the list']");
            browser.findText("may need a payment licence");
            browser.screenshot("office-go-live");

            browser.click("//tr[contains(., 'proof of delivery')]//a");
            browser.findText("Campuses and fees");
            browser.click("//a[. = 'Staff']");
            browser.find("//h2[. = 'Staff']");
            browser.click("//button[. = 'Add']");
            Map.of("id", "night", "name", "夜班", "password", "long enough")
                    .forEach((field, text) -> browser.find("//dialog//input[@name='" + field + "']")
                            .sendKeys(text));
            browser.click("//dialog//button[. = 'Confirm']");
            browser.find("//tr[contains(., '夜班') and contains(., 'Dispatcher')]");

            browser.click("//a[. = 'Withdrawals']");
            String approve = "//tr[contains(., '" + rider.id() + "')]//button[. = 'Approve']";
            browser.click(approve);
            browser.findText("¥300.00 available");
            browser.run("location.hash = '#/desk/setup/accounts'; done()");
            browser.click("//select[@name='campusId']/option[@value='" + town.campus + "']");
            browser.find("//tr[contains(., 'Total') and contains(., '¥1500.60')]");
            browser.screenshot("office-accounts");

            browser.click("//a[. = 'Withdrawals']");
            browser.click(approve);
            browser.find("//dialog//tr[contains(., 'Earning')]");
            browser.find("//dialog//textarea").sendKeys("已核对");
            browser.screenshot("office-withdrawal");
            browser.click("//dialog//button[. = 'Confirm']");
            await().until(withdrawal::status, "PENDING"::equals);
            withdrawal.cashierSays("succeeded").ok();
            browser.find("//tr[contains(., '" + rider.id() + "') and contains(., 'Succeeded')]");
        }
    }

    @Test
    void aStaleFormALostReplyAndAnEndedSessionDoNoHarm() throws IOException {
        TestErrand order = town.errandAt("PICKED");
        order.report("LOST").ok();
        try (var browser = new Browser()) {
            browser.resize(1440, 900);
            browser.signIn(baton.address + "/camunda/app/cockpit/default/", "admin", TestBaton.ADMIN_PASSWORD);
            browser.click("//button[starts-with(., 'Problem')]");
            browser.find("//button[starts-with(., 'Problem') and contains(@class, 'btn-primary')]");
            assertThat(browser.run("done(document.title)").toString()).contains("urgent");
            browser.screenshot("office-matters");

            browser.click("//a[. = '" + order.no + "']");
            browser.click("//button[. = 'Refund']");
            browser.find("//dialog//input[@name='refundFen']").sendKeys("1");
            browser.find("//dialog//textarea").sendKeys("迟到");
            browser.findText("+¥1.00");
            browser.loseNextAnswer("/refunds");
            browser.click("//dialog//button[. = 'Confirm' and not(@disabled)]");
            await().until(() -> browser.run("done(document.querySelector('dialog'))") == null);
            assertThat(order.refunds()).containsExactly("100 PENDING");

            browser.run("location.hash = '#/desk/setup/couriers'; done()");
            browser.find("//section//input[@type='search']").sendKeys(rider.id() + "\n");
            browser.click("//tbody[count(tr) = 1]/tr[contains(., '" + rider.id() + "')]//button[. = 'Edit']");
            browser.find("//dialog//input[@name='name']").sendKeys("号");
            town.change(rider, "enabled", false);
            browser.click("//dialog//button[. = 'Confirm']");
            assertThat(browser.findText("Admin has changed this meanwhile").getText())
                    .contains("Enabled: No");
            browser.screenshot("office-stale");
            browser.click("//dialog//button[. = 'Confirm']");
            await().until(() ->
                    admin.get("/couriers/" + rider.id()).text("name").endsWith("号"));
            assertThat(admin.get("/couriers/" + rider.id()).text("enabled")).isEqualTo("false");

            browser.click("//a[. = 'Dispatch']");
            browser.findText("Needs a person");
            browser.forgetCookies();
            browser.find("//form[@name='signinForm']");
        }
    }

    @Test
    void formsRefuseRecordsThatCannotWork() throws IOException {
        Shop shop = town.openShop().change("name", "表单小店", "phone", "13800005009");
        try (var browser = new Browser()) {
            var desk = new DeskPage(browser);
            browser.signIn(
                    baton.address + "/camunda/app/cockpit/default/#/desk/setup/couriers",
                    "admin",
                    TestBaton.ADMIN_PASSWORD);
            desk.press("Add");
            desk.type("id", "homeless", "name", "无校区", "phone", "13800009999");
            assertThat(desk.refusal()).contains("A rider needs a campus");

            // The first file's preview arrives last.
            browser.run(
                    "const real = fetch; let slow = true; window.fetch = async (...call) => { const late = String(call[0]).includes('/imports') && slow; slow &&= !late; const reply = await real(...call); if (late) await new Promise((go) => (window.arrive = go)); return reply; }; done()");
            for (String name : List.of("旧文件", "新文件")) {
                Path roster = Files.writeString(
                        Scratch.folder("roster").resolve(name + ".csv"), "编号,姓名\n" + rider.id() + "," + name);
                browser.find("//input[@type='file']").sendKeys(roster.toString());
                await().until(() -> browser.run("done(Boolean(window.arrive))").equals(true));
            }
            browser.find("//td/strong[. = '新文件']");
            assertThat(browser.run("arrive(); setTimeout(() => done(document.body.innerText), 200)")
                            .toString())
                    .contains("新文件")
                    .doesNotContain("旧文件");

            desk.open("/desk/setup/merchants");
            desk.press("Edit", "表单小店");
            desk.type("name", "");
            assertThat(desk.refusal()).isEqualTo("Name: cannot be empty");
            desk.press("Edit", "表单小店");
            desk.type("phone", "");
            desk.confirm();
            assertThat(admin.get("/merchants/" + shop.id()).text("phone")).isEmpty();
            desk.press("Printers", "表单小店");
            desk.press("Add", "Printers ·");
            desk.type("id", "bar", "host", "10.0.0.5");
            assertThat(desk.refusal()).contains("uses no host");
        }
    }

    @Test
    void aCampussDispatcherGetsNamesAndNoButtonThatIsAnAdmins() throws IOException {
        admin.put("/campuses/" + town.campus, json("name", "南湖校区")).ok();
        admin.put(
                        "/staff/south",
                        json(
                                "name",
                                "南湖值班",
                                "password",
                                "long enough",
                                "role",
                                "DISPATCHER",
                                "campusIds",
                                List.of(town.campus)))
                .ok();
        town.earn(150_000);
        TestWithdrawal.of(town, rider, 120_000);
        TestErrand order = town.errandAt("PICKED");
        order.send(rider, "REPORT_PROBLEM", "kind", "DAMAGED", "note", "外箱破损").ok();
        order.reschedule(Duration.ofHours(2)).ok();
        try (var browser = new Browser()) {
            var desk = new DeskPage(browser);
            browser.resize(1440, 900);
            browser.open(baton.address + "/camunda/app/cockpit/default/");
            browser.find("//button[contains(., '登录 Sign in')]");
            assertThat(browser.text()).doesNotContain("Camunda 8");
            browser.screenshot("office-sign-in");
            browser.signIn(baton.address + "/camunda/app/cockpit/default/", "south", "long enough");
            assertThat(browser.find("//tr[contains(., 'Withdrawal to approve')]")
                            .getText())
                    .contains("For an admin")
                    .doesNotContain("Approve");

            assertThat(browser.text()).doesNotContain("Human Tasks");
            desk.open("/tasks");
            await().until(() -> browser.run("done(location.hash)"), "#/dashboard"::equals);

            browser.find("//tr[contains(., '外箱破损')]");
            browser.pointAt("//td/button[. = 'Resume']");
            int before = Integer.parseInt(browser.find("//h2[starts-with(., 'Needs a person')]")
                    .getText()
                    .replaceAll("\\D", ""));
            TestErrand later = town.errandAt("PICKED");
            later.report("LOST").ok();
            browser.pointAt("//td/button[. = 'End the order']");
            browser.findText("Needs a person · " + (before + 1));
            assertThat(browser.text()).doesNotContain(later.no);
            browser.pointAt("//input[@name='find']");
            browser.findText(later.no);

            browser.click("//a[. = '" + order.no + "']");
            browser.findText("南湖校区 · 12号楼 · 305");
            assertThat(browser.text())
                    .contains(order.view().text("appointmentAt").substring(11, 19))
                    .doesNotContain(customer.id(), town.campus);
            browser.find("//button[. = 'Reassign']");
            browser.run(
                    "const button = [...document.querySelectorAll('button')].find((each) => each.textContent === 'Reassign'); button.click(); button.click(); done()");
            browser.click("//dialog//option[starts-with(., '骑手 " + otherRider.id() + "')]");
            desk.type("reason", "就近");
            assertThat(browser.run("done(document.querySelectorAll('dialog').length)"))
                    .isEqualTo(1L);
            browser.screenshot("office-reassign");
            desk.confirm();
            browser.findText("Dispatcher 南湖值班");

            browser.open(baton.address + "/camunda/app/tasklist/default/#/?task=" + order.taskId());
            assertThat(browser.find("//p[contains(., '" + order.no + "') and @class = 'baton-row']")
                            .getText())
                    .contains("Damaged", "南湖校区");
            assertThat(browser.find("//textarea[@readonly]").getDomProperty("value"))
                    .contains("外箱破损", "¥3.00", "13800001234");
            browser.click("//button[contains(@class, 'claim')]");
            browser.find("//button[contains(@class, 'unclaim')]");
            browser.screenshot("office-tasklist");
            assertThat(browser.text())
                    .contains("Since "
                            + baton.operator
                                    .admin()
                                    .get("/desk/tasks/" + order.taskId())
                                    .text("since")
                                    .substring(5, 16)
                                    .replace('T', ' '))
                    .doesNotContain("follow-up", "Dispatchers", "History", "timezone", " ago");
            browser.click("//button[contains(@class, 'unclaim')]");
            browser.find("//button[contains(., 'Claim')]");
        }
    }
}
