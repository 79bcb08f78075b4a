package dev.baton.desk.accounts;

import static org.awaitility.Awaitility.await;

import dev.baton.support.BatonTest;
import dev.baton.support.Browser;
import dev.baton.support.TestBaton;
import dev.baton.support.TestWithdrawal;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** An admin's screens for money and for going live, in a real Chromium. */
class OfficeIT extends BatonTest {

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

            browser.click("//tr[contains(., 'Give each dispatcher')]//a");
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
}
