package dev.baton.desk.golive;

import static dev.baton.sample.drill.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.drill.Client;
import dev.baton.sample.drill.Operator;
import dev.baton.sample.drill.Reply;
import dev.baton.sample.drill.Shop;
import dev.baton.sample.drill.StandInPrinter;
import dev.baton.support.Browser;
import dev.baton.support.DeskPage;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.TestBaton;
import dev.baton.support.Thorough;
import dev.baton.support.WechatWire;
import java.io.IOException;
import java.time.Instant;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** An operator's first day and a bad one. Staff use only the pages; the API is left to the apps. */
@Thorough
class FirstDayIT {
    private static final String RIDERS_PHONE = "13700007001";

    private JarBaton baton;
    private Browser browser;
    private DeskPage desk;

    @Test
    void anEmptyBatonGetsAGreenListAndABusyDeskIsCleared() throws IOException {
        StandInMiniProgram.CLOUD.followers.put("first-follower", "union-first");
        String[] wechat = Stream.of(
                        StandInWechatPay.CLOUD.settings(),
                        StandInMiniProgram.CLOUD
                                .settings()
                                .map(setting -> setting.replace("followers-cron=-", "followers-cron=* * * * * *")),
                        Stream.of("baton.wechat.licence-checked=true"))
                .flatMap(some -> some)
                .toArray(String[]::new);
        try (var jar = JarBaton.copiedTo(Scratch.folder("first-day"), JarBaton.secrets(wechat))
                        .ready();
                var chromium = new Browser();
                var printer = new StandInPrinter()) {
            baton = jar;
            browser = chromium;
            desk = new DeskPage(browser);
            browser.resize(1440, 900);
            browser.signIn(baton.address + "/camunda/app/cockpit/default/", "admin", TestBaton.ADMIN_PASSWORD);
            browser.click("//a[. = 'See the list']");
            browser.findText("Open a campus");
            browser.screenshot("first-day-list");

            setUpPricesAndPeople();
            setUpAShop(printer);
            moveRealMoneyOnce();
            desk.open("/desk/setup/go-live");
            browser.findText("Go-live · all done");

            openMatters();
            clearTheDesk();
            assertThat(baton.operator().admin().get("/audit").list("findings")).isEmpty();
        }
    }

    private void add(String section, String card, String... fields) {
        desk.open("/desk/setup/" + section);
        desk.press("Add", card);
        desk.type(fields);
        desk.confirm();
    }

    private void setUpPricesAndPeople() {
        add(
                "campuses",
                "Campuses and fees",
                "id",
                "east",
                "name",
                "东校区",
                "buildings",
                "12 梅园",
                "baseFeeFen",
                "3",
                "perExtraParcelFen",
                "1",
                "commissionBps",
                "20",
                "holdEarningsSeconds",
                "0");
        desk.press("Edit", "Ride tariff");
        desk.type("baseFeeFen", "39", "includedMeters", "10", "perKmFen", "4", "commissionBps", "20");
        desk.confirm();
        add("staff", "Staff", "id", "night", "name", "夜班", "password", "long enough");
        desk.open("/desk/setup/couriers");
        desk.press("Add", "Couriers");
        desk.type("id", "7001", "name", "骑手 7001", "phone", RIDERS_PHONE, "campusId", "东校区", "capacity", "60");
        browser.click("//dialog//input[@name='approved']");
        desk.confirm();
    }

    private void setUpAShop(StandInPrinter printer) {
        add("merchants", "Merchants", "id", "noodles", "name", "面馆");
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

    private Client rider() {
        return StandInMiniProgram.signIn(baton.address, "COURIER", "o-7001", RIDERS_PHONE)
                .client();
    }

    /** The hold is switched on afterwards, since it would put the trial withdrawal off for three days. */
    private void moveRealMoneyOnce() {
        Client customer = StandInMiniProgram.signIn(baton.address, "CUSTOMER", "first-customer", null)
                .client();
        Client rider = rider();
        Reply order = customer.post("/errands", Operator.errand("east")).ok();
        String no = order.text("orderNo");
        customer.post("/orders/" + no + "/payments", json()).ok();
        WechatWire.notify(baton.address, "TRANSACTION.SUCCESS", StandInWechatPay.CLOUD.pay(no, Instant.now()))
                .ok();
        rider.put("/couriers/me/presence", json("online", true)).ok();
        pickUp(no, rider);
        rider.post(
                        "/errands/" + no + "/messages",
                        json("name", "DELIVER", "buildingId", "12", "receiptCode", order.text("receiptCode")))
                .ok();
        customer.post("/errands/" + no + "/messages", json("name", "CONFIRM_RECEIPT"))
                .ok();
        String withdrawal = rider.post("/withdrawals", json("amountFen", Operator.EARNING))
                .ok()
                .text("withdrawalNo");
        await().until(() -> rider.get("/withdrawals/" + withdrawal).text("status"), "AWAITING_CONFIRMATION"::equals);
        WechatWire.notify(
                        baton.address,
                        "MCHTRANSFER.BILL.FINISHED",
                        StandInWechatPay.CLOUD.transfers.get(withdrawal).put("state", "SUCCESS"))
                .ok();

        desk.open("/desk/setup/campuses");
        desk.press("Edit", "东校区");
        desk.type("holdEarningsSeconds", "72");
        desk.confirm();
    }

    private static void pickUp(String no, Client rider) {
        Operator.RIDERS_MESSAGES
                .subList(0, 2)
                .forEach(message ->
                        rider.post("/errands/" + no + "/messages", message).ok());
    }

    /** 90 unknown tickets, 60 wrong payments and 50 damaged parcels. */
    private void openMatters() {
        Operator apps = baton.operator();
        Shop shop = Shop.open(apps, "flooded").install("p", json("driver", "PULL"));
        Client customer = apps.as("CUSTOMER", "student");
        Client rider = rider();
        IntStream.range(0, 90)
                .forEach(n -> shop.report(shop.register("POS-" + n, "p").text("taskId"), "UNKNOWN")
                        .ok());
        IntStream.range(0, 60).forEach(n -> apps.cashier().paid("NO-SUCH-" + n, "TX-" + n, 100));
        for (int n = 0; n < 50; n++) {
            String no = customer.post("/errands", Operator.errand("east")).ok().text("orderNo");
            apps.cashier().paid(no, "TX-" + no, Operator.FEE).ok();
            pickUp(no, rider);
            rider.post("/errands/" + no + "/messages", json("name", "REPORT_PROBLEM", "kind", "DAMAGED"))
                    .ok();
        }
        assertThat(apps.admin().all("/desk/tasks")).hasSize(200);
    }

    private void clearTheDesk() throws IOException {
        desk.open("/dashboard");
        for (int left = 111; left > 0; left--) {
            browser.find("//h2[. = 'Needs a person · " + left + "']");
            if (left == 111) {
                browser.screenshot("first-day-busy");
            }
            browser.click("//td[@class='actions']/button[1]");
            desk.type("reason", "已电话核实");
            desk.confirm();
        }
        browser.findText("Nothing needs a person");
        assertThat(baton.operator().admin().all("/desk/tasks")).isEmpty();
    }
}
