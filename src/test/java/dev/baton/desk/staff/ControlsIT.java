package dev.baton.desk.staff;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Shop;
import dev.baton.support.Browser;
import dev.baton.support.CockpitTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.WebElement;

/** The money controls, as a dispatcher and an admin meet them on the desk. */
class ControlsIT extends CockpitTest {
    private static final String PASSWORD = "long enough";
    private static final String CONFIRM = "//dialog//button[. = 'Confirm' and not(@disabled)]";

    private Browser desk(String account, String password) {
        var browser = new Browser();
        browser.resize(1440, 900);
        browser.signIn(baton.address + "/camunda/app/cockpit/default/", account, password);
        return browser;
    }

    private static void type(Browser browser, String field, String text) {
        WebElement input = browser.find("//dialog//*[@name='" + field + "']");
        input.clear();
        input.sendKeys(text);
    }

    private static String rowOf(TestOrder order) {
        return "//tr[contains(., '" + order.no + "')]";
    }

    @Test
    void aDispatcherRefersWhatIsPastTheirLimitAndTheAdminReadsWhoPaidWhat() throws IOException {
        Town.Person east = town.campusDispatcher(PASSWORD);
        TestErrand small = town.errandAt("PICKED");
        TestErrand large = town.errandAt("PICKED");
        small.report("LOST").ok();
        large.report("LOST").ok();
        try (Browser browser = desk(east.id(), PASSWORD)) {
            browser.click(rowOf(small) + "//button[. = 'End the order']");
            type(browser, "compensationFen", "50");
            type(browser, "reason", "丢件赔偿");
            browser.findText("+¥50.00");
            browser.click(CONFIRM);
            await().until(small::status, "FAILED"::equals);

            browser.click(rowOf(large) + "//button[. = 'End the order']");
            type(browser, "compensationFen", "800");
            type(browser, "reason", "丢的是耳机");
            browser.findText("+¥800.00");
            browser.screenshot("controls-above-the-limit");
            browser.click("//dialog//button[. = 'Refer to an admin' and not(@disabled)]");
            browser.findText("Referred by");
            browser.screenshot("controls-referred");
            assertThat(large.status()).isEqualTo("PICKED");
        }
        try (Browser browser = desk("admin", TestBaton.ADMIN_PASSWORD)) {
            browser.click(rowOf(large) + "//button[. = 'End the order']");
            browser.findText("+¥800.00");
            type(browser, "reason", "同意");
            browser.click(CONFIRM);
            await().until(customer::wallet, "85000 + 0"::equals);

            browser.run("location.hash = '#/desk/setup/actions'; done()");
            browser.find("//tr[td[1] = '东区' and td[2] = '¥3.00' and td[3] = '¥50.00' and td[4] = '¥50.00']");
            browser.screenshot("controls-staff-actions");

            browser.click(rowOf(large) + "//a");
            browser.click("//button[. = \"Customer's wallet\"]");
            browser.click("//dialog//button[. = 'Adjust…']");
            type(browser, "amountFen", "800");
            type(browser, "reason", "耳机已找回");
            browser.findText("¥850.00 → ¥50.00");
            browser.screenshot("controls-adjustment");
            browser.click(CONFIRM);
            await().until(customer::wallet, "5000 + 0"::equals);
        }
    }

    @Test
    void aDispatcherAnswersForASilentMerchantAndForgivesADebt() throws IOException {
        Shop shop = town.openShop();
        var merchant = new Town.Person(shop.id(), shop.client());
        List<TestErrand> meals = List.of(
                town.mealFrom(shop, 18_800).reach("PAID"),
                town.mealFrom(shop, 1000).reach("PAID"));
        for (TestErrand meal : meals) {
            meal.send(merchant, "READY").ok();
            meal.send(customer, "ASK_TO_CANCEL").ok();
        }
        TestErrand purchase = town.purchaseAt("ACCEPTED");
        purchase.send(rider, "PICKUP", "parcelCount", 1, "goodsFen", 1500).ok();
        meals.forEach(meal -> meal.after(Duration.ofMinutes(5)));
        Town.Person east = town.campusDispatcher(PASSWORD);
        try (Browser browser = desk(east.id(), PASSWORD)) {
            browser.click(rowOf(meals.get(0)) + "//button[starts-with(., 'Cancel')]");
            browser.findText("+¥188.00");
            type(browser, "reason", "商家电话不通");
            browser.screenshot("controls-cancellation");
            browser.click(CONFIRM);
            await().until(meals.get(0)::status, "CANCELLED"::equals);
            assertThat(meals.get(0).shares()).containsExactly(19_100, 0, 18_800, -18_800);

            browser.run("location.hash = '#/desk/orders/" + purchase.no + "'; done()");
            browser.click("//button[. = 'Forgive the debt ¥5.00']");
            type(browser, "reason", "骑手报错了价");
            browser.screenshot("controls-forgive");
            browser.click(CONFIRM);
            await().until(
                            () -> customer.client()
                                    .post("/errands", town.errand())
                                    .outcome(),
                            "applied"::equals);

            browser.open(baton.address + "/camunda/app/tasklist/default/#/?task="
                    + meals.get(1).taskId());
            browser.click("//*[self::a or self::button][contains(@class, 'claim')]");
            browser.click("//label[contains(., 'Decline')]");
            browser.giveReason("商家说已出餐");
            browser.screenshot("controls-tasklist");
            browser.click("//button[contains(., 'Complete') and not(@disabled)]");
            await().until(() -> meals.get(1).view().text("cancelRequest/status"), "DECLINED"::equals);
        }
    }

    @Test
    void aServiceKeysSecretIsShownOnceAndWorks() throws IOException {
        try (Browser browser = desk("admin", TestBaton.ADMIN_PASSWORD)) {
            browser.click("//a[. = 'See the list']");
            browser.click("//a[. = 'Connections']");
            browser.click("//*[h2 = 'Service keys']//button[. = 'Add']");
            type(browser, "id", "mini");
            type(browser, "name", "小程序后端");
            browser.click(CONFIRM);
            String secret = browser.find("//dialog//textarea[@readonly]").getDomProperty("value");
            browser.screenshot("controls-service-key");

            assertThat(Client.anonymous(baton.address)
                            .with("Authorization", "Bearer " + secret)
                            .post("/tokens", json("role", "CUSTOMER", "subject", customer.id()))
                            .ok()
                            .text("token"))
                    .isNotEmpty();
        }
    }

    @Test
    void aStaleDialogOverridesNoColleague() throws IOException {
        TestErrand untaken = town.errandAt("PAID");
        TestErrand lost = town.errandAt("PICKED");
        lost.report("LOST").ok();
        baton.engine.getTaskService().claim(lost.taskId(), dispatcher.id());
        try (Browser browser = desk("admin", TestBaton.ADMIN_PASSWORD)) {
            browser.click(rowOf(lost) + "//button[. = 'Resume']");
            browser.findText("has claimed this and is working on it");
            type(browser, "reason", "同事已下班");
            browser.screenshot("stale-claimed");
            browser.click(CONFIRM);
            await().until(() -> lost.tasks().isEmpty());

            browser.run("location.hash = '#/desk/orders/" + untaken.no + "'; done()");
            browser.click("//button[. = 'Reassign']");
            browser.click("//dialog//option[@value='" + otherRider.id() + "']");
            type(browser, "reason", "就近");
            untaken.reassign(rider).ok();
            browser.click(CONFIRM);
            browser.findText("has worked on this order since you looked");
            browser.screenshot("stale-assignment");
            browser.click("//dialog//button[. = 'Back']");
            assertThat(untaken.view().text("courierId")).isEqualTo(rider.id());

            browser.run("location.hash = '#/desk/setup/campuses'; done()");
            browser.click("//tr[td = '" + town.campusName + "']//button[. = 'Edit']");
            browser.click("//dialog//button[. = 'Add a row']");
            browser.pressKeys("桂园");
            town.setTerms("buildings", List.of(json("id", "20", "name", "梅园")));
            for (int attempt = 0; attempt < 2; attempt++) {
                browser.click(CONFIRM);
                browser.findText("You changed the same, so nothing is saved");
            }
            browser.screenshot("stale-buildings");
            assertThat(admin.get("/campuses/" + town.campus).list("buildings")).hasSize(1);
        }
    }
}
