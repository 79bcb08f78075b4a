package dev.baton.desk.golive;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.baton.sample.client.Cashier;
import dev.baton.support.AppPage;
import dev.baton.support.Browser;
import dev.baton.support.DeskPage;
import dev.baton.support.JarBaton;
import dev.baton.support.Loopback;
import dev.baton.support.Scratch;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** docs/going-live.md without its proxy: an owner gets from the jar to a paid order, by the screens alone. */
@Thorough
class GoingLiveIT {
    private final Path server = Scratch.folder("server");
    private final HttpServer cashier = Loopback.serve(this::actAsTheCashier);
    private JarBaton baton;

    @AfterEach
    void stopTheCashier() {
        cashier.stop(0);
    }

    @Test
    void theGuideLeadsToAnOrderThatIsDeliveredAndPaidFor() throws IOException {
        Files.writeString(
                server.resolve("application.yaml"), "baton.payment.checkout-url: " + Loopback.url(cashier) + "/pay");
        try (JarBaton started = JarBaton.copiedTo(server).ready();
                var browser = new Browser()) {
            baton = started;
            browser.signIn(baton.address + "/camunda/app/cockpit/", "admin", secret("admin-password"));
            browser.click("//a[. = 'See the list']");
            var desk = new DeskPage(browser);
            workThroughTheList(desk);

            desk.open("/desk/setup/couriers");
            desk.press("Sign-in…", "骑手甲");
            String ridersLink = makeALink(desk);
            desk.open("/desk/setup/apps");
            browser.find("//input[@name='id']").sendKeys("student-1");
            desk.press("Sign-in…");
            takeAnOrder(browser, ridersLink, makeALink(desk));

            browser.open(baton.address + "/camunda/app/cockpit/default/#/desk/orders");
            browser.click("//tbody//a");
            browser.findText("¥2.40");
            assertThat(browser.text()).contains("¥0.60");
            browser.screenshot("going-live");
        }
    }

    /** The rider and the student take turns on one phone. */
    private void takeAnOrder(Browser browser, String ridersLink, String studentsLink) {
        open(browser, ridersLink).tap("Go online").shows("Go offline");

        AppPage student = open(browser, studentsLink)
                .tap("Parcel pick-up")
                .type("Pickup point", "东门驿站")
                .tap("Add an address");
        browser.click("//option[. = '梅园']");
        student.type("Recipient", "收件人").type("Phone", "13800000000").tap("Save");
        student.tap("Order and pay ¥3.00").shows("Finding a rider");

        AppPage rider = open(browser, baton.address + "/app/#/courier/pool");
        rider.tap("Take it")
                .shows("It is yours")
                .tap("Tasks")
                .tap("Pick up")
                .tap("I have picked up")
                .shows("Deliver");

        String home = baton.address + "/app/#/customer/home";
        open(browser, home).tap("东门驿站");
        String code = browser.find("//*[@class='code']").getText();
        open(browser, baton.address + "/app/#/courier/tasks")
                .tap("Deliver")
                .type("Receipt code", code)
                .tap("I have delivered")
                .shows("You have no task");

        open(browser, home).tap("东门驿站").tap("Confirm receipt").tap("I have it").shows("How was it");
    }

    private static AppPage open(Browser browser, String url) {
        browser.open("about:blank");
        browser.open(url);
        return new AppPage(browser);
    }

    private void workThroughTheList(DeskPage desk) {
        desk.addCampus().confirm();
        desk.hire("id", "r1", "name", "骑手甲", "phone", "13700007001", "campusId", "东校区");
        desk.add("staff", "Staff", "id", "night", "name", "夜班", "password", "long enough")
                .confirm();
        desk.open("/desk/setup/apps");
        desk.press("Edit");
        desk.type("name", "东区跑腿", "helpPhone", "13800000000", "terms", "服务条款", "url", baton.address.toString());
        desk.confirm();
        desk.open("/desk/setup/connections");
        desk.press("Connect a cashier");
        desk.type("id", "cashier", "url", Loopback.url(cashier) + "/requests");
        desk.press("Confirm");
        desk.browser().findText("Baton signs its requests");
        desk.press("Back");
        desk.open("/desk/setup/go-live");
        desk.browser().findText("Go-live · all done");
    }

    private static String makeALink(DeskPage desk) {
        desk.press("Make a sign-in link");
        String link = desk.browser().find("//dialog//textarea").getDomProperty("value");
        desk.press("Back");
        return link;
    }

    /** Its checkout page takes any payment at once. */
    private void actAsTheCashier(HttpExchange exchange) throws IOException {
        Map<String, String> asked = Loopback.fields(exchange.getRequestURI().getRawQuery());
        new Cashier(baton.address, secret("payment-secret"))
                .paid(asked.get("orderNo"), "TX-1", Long.parseLong(asked.get("amountFen")))
                .ok();
        exchange.getResponseHeaders().set("Location", asked.get("returnUrl"));
        Loopback.reply(exchange, 302, "");
    }

    private String secret(String file) throws IOException {
        return Files.readString(server.resolve("baton-data").resolve(file)).strip();
    }
}
