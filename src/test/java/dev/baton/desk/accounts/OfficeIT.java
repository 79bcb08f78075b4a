package dev.baton.desk.accounts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.support.Browser;
import dev.baton.support.CockpitTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestWithdrawal;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** An admin's screens for money and for going live, in a real Chromium. */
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
            browser.run("""
            const real = fetch;
            window.fetch = (address, options) => String(address).includes('/refunds')
                ? real(address, options).then(() => { window.fetch = real; throw new TypeError('lost'); }) : real(address, options);
            done()""");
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
}
