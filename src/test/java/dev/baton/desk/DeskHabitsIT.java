package dev.baton.desk;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.Browser;
import dev.baton.support.CockpitTest;
import dev.baton.support.DeskPage;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** What the desk's one table, one form and one dialog do on every page. */
class DeskHabitsIT extends CockpitTest {
    private Browser browser;
    private DeskPage desk;

    @BeforeEach
    void start() {
        browser = new Browser();
        browser.resize(1280, 800);
        desk = new DeskPage(browser);
    }

    @AfterEach
    void close() throws IOException {
        browser.close();
    }

    private void signIn(String page, String account, String password) {
        browser.signIn(baton.address + "/camunda/app/cockpit/default/#" + page, account, password);
        browser.find("//section[@class='card']");
    }

    private void signInAsDispatcher() {
        signIn("/dashboard", town.campusDispatcher("long enough").id(), "long enough");
    }

    private TestErrand problem() {
        TestErrand order = town.errandAt("PICKED");
        order.report("LOST").ok();
        return order;
    }

    private void tabTo(String focused) {
        for (int presses = 0; !browser.focused().equals(focused); presses++) {
            assertThat(presses).as("presses of Tab to reach %s", focused).isLessThan(40);
            browser.pressKeys(Keys.TAB);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cockpit", "tasklist", "admin", "welcome"})
    void theSignInAppearsHoweverLongTheScriptsTake(String app) {
        browser.openAsOverASlowLine(baton.address + "/camunda/app/" + app + "/default/");

        assertThat(browser.find("//form[@name='signinForm']").getText()).contains("Sign in");
    }

    @Test
    void theKeyboardAloneDecidesAndKeepsItsPlaceWhenAColleagueDoes() {
        List<TestErrand> orders = List.of(problem(), problem(), problem());
        signInAsDispatcher();
        browser.findText(orders.get(2).no);

        tabTo("BUTTON Resume");
        orders.get(0).decide("RESUME").ok();
        await().until(browser::focused, focused -> focused.startsWith("TR") && focused.contains(orders.get(1).no));

        tabTo("BUTTON Resume");
        browser.pressKeys(Keys.ENTER);
        browser.find("//dialog");
        browser.pressKeys("已找到", Keys.ESCAPE);
        browser.findText("Discard what you have typed?");
        browser.pressKeys(Keys.ESCAPE);
        browser.pressKeys(Keys.chord(Keys.CONTROL, Keys.ENTER));

        browser.findText("Done: Resume · " + orders.get(1).no);
        assertThat(orders.get(1).log().toString()).contains("已找到");
        await().until(browser::focused, focused -> focused.startsWith("TR") && focused.contains(orders.get(2).no));
    }

    @Test
    void anUrgentMatterIsPushedAndRingsAndIsAssignedFromItsRow() throws IOException {
        town.setTerms("askAfterSeconds", 60);
        town.change(town.hireRider(), "approved", false);
        TestErrand order = town.errandAt("PAID");
        signInAsDispatcher();
        desk.press("Ring if urgent: off");
        // With no timer left to poll, only a push can bring the matter.
        browser.run("""
            window.tones = 0;
            const start = OscillatorNode.prototype.start;
            OscillatorNode.prototype.start = function (at) { tones++; start.call(this, at); };
            window.setInterval = () => 0;
            for (let id = setTimeout(() => {}); id > 0; id--) clearInterval(id);
            done()""");

        order.after(Duration.ofSeconds(61));

        browser.findText(order.no);
        await().until(() -> browser.run("done(tones)"), Long.valueOf(3)::equals);
        browser.resize(390, 800);
        desk.press("Assign", order.no);
        browser.click("//dialog//option[@value='" + otherRider.id() + "']");
        assertThat(browser.find("//dialog//select").getText().lines()).hasSize(2);
        desk.type("reason", "就近");
        browser.screenshot("habits-phone");
        desk.confirm();
        assertThat(order.view().text("courierId")).isEqualTo(otherRider.id());
    }

    @Test
    void aDialogThatDidNothingSaysSo() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        for (int meals = 0; meals < 2; meals++) {
            TestErrand meal = town.mealFrom(shop, 1000).reach("PAID");
            shop.report(await().until(() -> shop.pull("p").text("taskId"), id -> !id.isEmpty()), "UNKNOWN")
                    .ok();
            admin.put("/merchants/" + shop.id() + "/printers/p", json("cancelSlips", false))
                    .ok();
            meal.send(dispatcher, "CANCEL", "reason", "顾客要求").ok();
        }
        TestErrand order = problem();
        signInAsDispatcher();

        desk.press("Reprint all");
        desk.type("reason", "没有出纸");
        assertThat(desk.refusal()).startsWith("Nothing was done. 2 ticket(s) stay here");

        desk.press("Resume", order.no);
        desk.type("reason", "已找到");
        order.decide("FAIL", "refundFen", 300, "liable", "PLATFORM").ok();
        assertThat(desk.refusal()).contains("“End the order”").doesNotContain("FAIL");
    }

    @Test
    void setUpKeepsThePageAndSpeaksInItsOwnUnits() {
        IntStream.range(100, 160)
                .forEach(n ->
                        admin.put("/merchants/z" + n, json("name", "小店 " + n)).ok());
        signIn("/desk/setup/merchants", "admin", TestBaton.ADMIN_PASSWORD);
        desk.press("More");

        desk.press("Edit", "小店 159");
        assertThat(desk.refusal()).isEqualTo("You have changed nothing.");
        desk.press("Edit", "小店 159");
        desk.type("commissionBps", "150");
        assertThat(desk.refusal()).isEqualTo("Commission on goods (%): must be at most 100");
        desk.press("Edit", "小店 159");
        desk.type("commissionBps", "15");
        desk.confirm();

        browser.find("//tr[contains(., '小店 159') and contains(., '15%')]");
    }

    @Test
    void aLostPhoneCannotSignInWithWechatAgain() throws IOException {
        town.linkToWechat(rider);
        town.change(rider, "name", "丢了手机");
        signIn("/desk/setup/couriers", "admin", TestBaton.ADMIN_PASSWORD);
        browser.find("//section//input[@type='search']").sendKeys(rider.id() + Keys.ENTER);

        desk.press("Sign-in…", "丢了手机");
        browser.screenshot("sign-in-dialog");
        desk.press("Unlink WeChat");
        browser.findText("needs the phone number");
        desk.confirm();

        assertRefused(rider.get("/errands"), 401, "UNAUTHENTICATED");
        assertInvalid(StandInMiniProgram.login(baton.address, "COURIER", "o-" + rider.id(), null), "phoneCode");
    }

    @Test
    void anUnknownSectionOfSetUpShowsTheFirst() {
        signIn("/desk/setup/no-such-section", "admin", TestBaton.ADMIN_PASSWORD);

        assertThat(browser.find("//a[@aria-current]").getDomAttribute("href")).isEqualTo("#/desk/setup/campuses");
        browser.findText(town.campusName);
    }

    @Test
    void neitherALostReplyNorASecondConfirmationHidesAConflict() {
        signIn("/desk/setup/campuses", "admin", TestBaton.ADMIN_PASSWORD);

        desk.press("Edit", town.campusName);
        desk.type("baseFeeFen", "4");
        town.setTerms("buildings", List.of(json("id", "20", "name", "梅园")));
        desk.press("Confirm");
        browser.findText("Confirm again");
        desk.press("Add a row");
        browser.pressKeys("桂园");
        assertThat(desk.refusal()).contains("You changed the same");
        assertThat(admin.get("/campuses/" + town.campus).list("buildings")).hasSize(1);

        desk.press("Add", "Campuses and fees");
        desk.type(
                "id",
                town.campus,
                "name",
                "另一个校区",
                "buildings.name",
                "1",
                "baseFeeFen",
                "3",
                "perExtraParcelFen",
                "1",
                "commissionBps",
                "20");
        browser.loseNextAnswer("/campuses/");
        assertThat(desk.refusal()).contains("This id is taken");
    }

    @Test
    void anAccountSurvivesALostReplyAndItsOwnersNewPassword() {
        admin.put("/staff/owner", json("name", "老板", "role", "ADMIN", "password", "long enough"))
                .ok();
        signIn("/desk/setup/staff", "owner", "long enough");

        desk.press("Add");
        desk.type("id", "night", "name", "夜班", "password", " ".repeat(10));
        desk.press("Confirm");
        browser.findText("Password: cannot be empty");
        desk.type("password", "long enough");
        browser.loseNextAnswer("/staff/night");
        desk.confirm();
        browser.find("//tr[contains(., '夜班')]");

        desk.press("Edit", "老板");
        desk.type("password", "longer still");
        desk.press("Confirm");
        browser.findText("Your password is changed");
        desk.press("Sign in again");
        browser.find("//form[@name='signinForm']");
        signIn("/desk/setup/staff", "owner", "longer still");
    }

    @Test
    void aCashierIsConnectedOnItsScreen() {
        signIn("/desk/setup/connections", "admin", TestBaton.ADMIN_PASSWORD);

        desk.press("Connect a cashier");
        desk.type("id", "till", "url", "http://127.0.0.1:9/till");
        desk.press("Confirm");

        String secret = browser.find("//dialog//textarea[@readonly]").getDomProperty("value");
        Reply webhook = admin.put("/webhooks/till", json("enabled", false)).ok();
        assertThat(secret).isEqualTo(webhook.text("secret"));
        assertThat(webhook.list("types"))
                .map(JsonNode::asText)
                .containsExactlyInAnyOrder("refund.requested", "payout.requested");
    }

    @Test
    void aBrowserAsksBeforeItReusesTheDesksScripts() {
        signInAsDispatcher();

        assertThat(
                        browser.run(
                                "fetch('../scripts/shared.js').then((script) => done(script.status + ' ' + script.headers.get('Cache-Control')))"))
                .isEqualTo("200 no-cache");
    }
}
