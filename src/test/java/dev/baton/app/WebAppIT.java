package dev.baton.app;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.support.AppPage;
import dev.baton.support.Browser;
import dev.baton.support.CockpitTest;
import dev.baton.support.DeskPage;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.io.IOException;
import java.util.Objects;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The web app on a phone of its own, with the stand-ins for WeChat and with the desk. */
class WebAppIT extends CockpitTest {
    private final Browser browser = new Browser();
    private final AppPage app = new AppPage(browser);

    @BeforeEach
    void takeAPhone() {
        browser.resize(375, 740);
    }

    @AfterEach
    void close() throws IOException {
        browser.close();
    }

    private void signInByLink(String role, Town.Person person) {
        browser.open(admin.post("/sign-in-links", json("role", role, "subject", person.id()))
                .ok()
                .text("url"));
    }

    /** Returns where the page would have gone. */
    private String askWechat() {
        browser.open(baton.address + "/app/");
        app.shows("Sign in with WeChat");
        browser.run(
                "navigation.onnavigate = (event) => { event.preventDefault(); window.asked = event.destination.url; }; done()");
        app.tap("Sign in with WeChat");
        return await().pollInSameThread().until(() -> (String) browser.run("done(window.asked)"), Objects::nonNull);
    }

    @Test
    void theFirstLoadIsUnder300Kilobytes() {
        // Under a name for which the browser has kept nothing.
        browser.open("http://localhost:" + baton.address.getPort() + "/app/");
        app.shows("Sign-in link");

        assertThat((Long) browser.run(
                        "done(performance.getEntries().reduce((sum, each) => sum + (each.encodedBodySize ?? 0), 0))"))
                .isBetween(50_000L, 300_000L);
    }

    @Test
    void theMiniProgramsCustomerSignsInAndPaysInsideWechatsBrowser() {
        Town.Person student = town.wechatCustomer();
        TestErrand order = town.checkedOut(student);
        browser.poseAs("Mozilla/5.0 MicroMessenger/8.0");

        String asked = askWechat();
        assertThat(asked)
                .startsWith("https://open.weixin.qq.com/connect/oauth2/authorize?appid=" + StandInMiniProgram.OFFICIAL);
        browser.open(baton.address + "/app/?state=forged&code=code-stranger");
        app.shows("Sign in with WeChat");
        browser.open(baton.address + "/app/?code=code-" + student.id() + "&" + asked.replaceAll(".*&|#.*", ""));
        app.shows("To pay");
        browser.run(
                "window.WeixinJSBridge = {invoke: (call, sent, close) => window.sheet = {call, sent, close}}; done()");
        app.tap("Pay ¥");

        await().pollInSameThread()
                .until(
                        () -> browser.run("done(window.sheet && sheet.call + ' ' + sheet.sent.appId)"),
                        ("getBrandWCPayRequest " + StandInMiniProgram.OFFICIAL)::equals);
        order.payByWechat(baton.sql
                        .sql("select trade_no from checkout where order_no = ? and not superseded")
                        .param(order.no)
                        .query(String.class)
                        .single())
                .ok();
        browser.run("sheet.close(); done()");
        app.shows("Finding a rider");
    }

    @Test
    void aLinkDoesNotSignInAgainAfterItsUserHasSignedOut() {
        String link = admin.post("/sign-in-links", json("role", "CUSTOMER", "subject", customer.id()))
                .ok()
                .text("url");
        browser.open(link);
        app.tap("Me").tap("Sign out").tap("on this phone");

        app.type("Sign-in link", link).tap("Sign in with the link");

        assertThat(app.shows("is used or has expired").text()).doesNotContain("Address book");
    }

    @Test
    void aParcelIsPickedUpByAPhotoOfItsBarcode() throws IOException {
        TestErrand order =
                town.placed(town.errand().put("pickupCode", "3-2-1045")).reach("ACCEPTED");
        signInByLink("COURIER", rider);

        app.tap("Tasks").tap("Pick up").scan("plain.jpg").shows("No code was found");
        app.scan("parcel-label.png").tap("I have picked up 1");

        await().until(order::status, "PICKED"::equals);
    }

    @Test
    void aStepThatIsRefusedLaterIsShownAgainstItsOrderAndGoesAsCorrected() {
        town.setTerms("deliveryProof", "CODE");
        TestErrand order = town.errandAt("PICKED");
        signInByLink("COURIER", rider);
        app.tap("Tasks").shows("Deliver");
        browser.run("window.real = fetch; window.fetch = () => Promise.reject(new TypeError('away')); done()");
        String code = customer.get("/errands/" + order.no).text("receiptCode");

        app.tap("Deliver")
                .type("Receipt code", code.equals("0000") ? "1111" : "0000")
                .tap("I have delivered")
                .shows("Saved on this phone")
                .shows("1 step waiting");
        browser.run("window.fetch = real; dispatchEvent(new Event('online')); done()");
        app.shows("Refused")
                .tap("Correct")
                .type("Receipt code", code)
                .tap("I have delivered")
                .shows("You have no task");

        await().until(order::status, "DELIVERED"::equals);
    }

    @Test
    void anApplicantIsApprovedOnTheDeskAndStartsTakingOrders() throws IOException {
        String name = Town.unique("申请人");
        signInByLink("CUSTOMER", customer);
        app.tap("Me").tap("Become a courier").type("Your real name", name).type("Phone", Town.uniquePhone());
        browser.click("//option[. = '" + town.campusName + "']");
        app.addPhoto().tap("Apply").shows("is being checked");

        browser.resize(1280, 800);
        browser.signIn(baton.address + "/camunda/app/cockpit/default/", "admin", TestBaton.ADMIN_PASSWORD);
        var desk = new DeskPage(browser);
        desk.press("Approve", name);
        desk.type("reason", "已电话核实");
        browser.screenshot("desk-application");
        desk.confirm();

        browser.resize(375, 740);
        browser.open(baton.address + "/app/#/customer/apply");
        app.tap("Start taking orders").shows("Offers");
    }
}
