package dev.baton.errand.surcharge;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.support.AppPage;
import dev.baton.support.Browser;
import dev.baton.support.CockpitTest;
import dev.baton.support.DeskPage;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** From an empty table to a customer who sees the rain surcharge, by the screens, in a real Chromium. */
class SurchargeEditorIT extends CockpitTest {

    private static void typeInto(Browser browser, String column, String text) {
        browser.click("//div[@class='decision-table']//td[@data-col-id='" + column + "']");
        browser.find("//td[@data-col-id='" + column + "']//*[contains(@class, 'cm-focused')]");
        browser.pressKeys(text);
    }

    @Test
    void anAdminTriesAndPublishesATableAndTheWeatherThenCounts() throws IOException {
        try (var browser = new Browser()) {
            var desk = new DeskPage(browser);
            browser.resize(1280, 1000);
            browser.signIn(baton.address + "/camunda/app/cockpit/default/", "admin", TestBaton.ADMIN_PASSWORD);
            browser.findText("Needs a person");
            desk.open("/desk/setup/surcharges");
            browser.click("//*[contains(@class, 'add-rule')]//*[contains(@class, 'dmn-icon-plus')]");
            typeInto(browser, "Input_condition", "\"RAIN\"");
            typeInto(browser, "Output_label", "\"Wet\"");
            browser.click("//button[. = 'Try it']");
            browser.findText("Row 1: amountFen");

            typeInto(browser, "Output_amountFen", "200");
            await().until(() -> String.valueOf(browser.run("done(sessionStorage.getItem('baton.surcharges'))"))
                    .contains(">200<"));
            browser.run("done(); location.reload()");
            browser.findText("Changes that are not published");
            browser.click("//select[@name='condition']/option[@value='RAIN']");
            browser.click("//button[. = 'Try it']");
            browser.findText("Wet ¥2.00");
            browser.screenshot("desk-surcharges");
            desk.press("Publish");
            desk.confirm();
            browser.findText("1 · In force");
            assertThat(town.placed().view().number("feeFen")).isEqualTo(300);

            desk.open("/dashboard");
            browser.click("//div[@class='weather']/button[contains(., '" + town.campusName + "')]");
            browser.click("//dialog//option[@value='RAIN']");
            desk.confirm();
            TestErrand order = town.placed();
            desk.open("/desk/orders/" + order.no);
            browser.findText("Wet ¥2.00");
            assertThat(order.view().number("feeFen")).isEqualTo(500);

            customer.client()
                    .put(
                            "/me/addresses/home",
                            json(
                                    "campusId",
                                    town.campus,
                                    "buildingId",
                                    "12",
                                    "recipient",
                                    json("name", "收件人", "phone", "13800001234")))
                    .ok();
            browser.resize(375, 740);
            browser.open(admin.post("/sign-in-links", json("role", "CUSTOMER", "subject", customer.id()))
                    .ok()
                    .text("url"));
            new AppPage(browser)
                    .tap("Just paste")
                    .shows("Fee ¥3.00 · Wet ¥2.00")
                    .shows("Order and pay ¥5.00");
        }
    }
}
