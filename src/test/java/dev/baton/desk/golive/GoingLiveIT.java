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
                var office = new Browser();
                var ridersPhone = new Browser();
                var studentsPhone = new Browser()) {
            baton = started;
            office.signIn(baton.address + "/camunda/app/cockpit/", "admin", secret("admin-password"));
            office.click("//a[. = 'See the list']");
            var desk = new DeskPage(office);
            workThroughTheList(desk);

            desk.open("/desk/setup/couriers");
            desk.press("Sign-in…", "骑手甲");
            AppPage rider = openTheLink(desk, ridersPhone).tap("Go online").shows("Go offline");
            desk.open("/desk/setup/apps");
            office.find("//input[@name='id']").sendKeys("student-1");
            desk.press("Sign-in…");
            AppPage student = openTheLink(desk, studentsPhone);

            student.tap("Parcel pick-up").type("Pickup point", "东门驿站").tap("Add an address");
            studentsPhone.click("//option[. = '梅园']");
            student.type("Recipient", "收件人").type("Phone", "13800000000").tap("Save");
            student.tap("Order and pay ¥3.00").shows("Finding a rider");
            rider.tap("Take it")
                    .shows("It is yours")
                    .tap("Tasks")
                    .tap("Pick up")
                    .tap("I have picked up");
            rider.tap("Deliver")
                    .type(
                            "Receipt code",
                            studentsPhone.find("//*[@class='code']").getText())
                    .tap("I have delivered");
            student.tap("Confirm receipt").tap("I have it").shows("How was it");

            desk.open("/desk/orders");
            office.click("//tbody//a");
            office.findText("¥2.40");
            assertThat(office.text()).contains("¥0.60");
            office.screenshot("going-live");
        }
    }

    private void workThroughTheList(DeskPage desk) {
        add(
                desk,
                "campuses",
                "Campuses and fees",
                "id",
                "east",
                "name",
                "东校区",
                "buildings.id",
                "12",
                "buildings.name",
                "梅园",
                "baseFeeFen",
                "3",
                "perExtraParcelFen",
                "1",
                "commissionBps",
                "20");
        desk.confirm();
        add(desk, "couriers", "Couriers", "id", "r1", "name", "骑手甲", "phone", "13700007001", "campusId", "东校区");
        desk.browser().click("//dialog//input[@name='approved']");
        desk.confirm();
        add(desk, "staff", "Staff", "id", "night", "name", "夜班", "password", "long enough");
        desk.confirm();
        desk.open("/desk/setup/apps");
        desk.press("Edit");
        desk.type("name", "东区跑腿", "helpPhone", "13800000000", "terms", "服务条款", "url", baton.address.toString());
        desk.confirm();
        desk.open("/desk/setup/connections");
        desk.press("Connect a cashier");
        desk.type("id", "cashier", "url", Loopback.url(cashier) + "/requests");
        desk.press("Confirm");
        desk.press("Close");
        desk.open("/desk/setup/go-live");
        desk.browser().findText("Go-live · all done");
    }

    private static void add(DeskPage desk, String section, String card, String... fields) {
        desk.open("/desk/setup/" + section);
        desk.press("Add", card);
        desk.type(fields);
    }

    private static AppPage openTheLink(DeskPage desk, Browser phone) {
        desk.press("Make a sign-in link");
        phone.resize(375, 740);
        phone.open(desk.browser().find("//dialog//textarea").getDomProperty("value"));
        desk.press("Close");
        return new AppPage(phone);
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
