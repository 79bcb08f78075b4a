package dev.baton.sample;

import static dev.baton.sample.SampleBaton.secret;
import static dev.baton.sample.client.Client.json;
import static dev.baton.sample.client.Operator.band;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import dev.baton.support.Browser;
import dev.baton.support.DeskPage;
import dev.baton.support.Pictures;
import dev.baton.support.Scratch;
import dev.baton.support.TestOrder;
import dev.baton.support.Thorough;
import dev.baton.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The desk in a real Chromium. */
class DeskIT {

    private static final String MARKUP = "<img src=x onerror=\"document.title='run'\"> ${1+1} {{1+1}}";

    private Operator operator;
    private String cockpit;
    private Browser browser;
    private DeskPage desk;

    @BeforeEach
    void open() throws IOException {
        Tools.require("chromium");
        operator = SampleBaton.operator();
        cockpit = SampleBaton.running().address + "/camunda/app/cockpit/default/";
        browser = new Browser();
        browser.resize(1440, 900);
        desk = new DeskPage(browser);
    }

    @AfterEach
    void close() throws IOException {
        if (browser != null) {
            browser.close();
        }
    }

    private void signIn(String account) throws IOException {
        browser.signIn(cockpit, account, secret(account + "-password"));
        browser.findText("Needs a person");
    }

    private void search(String text) {
        browser.find("//input[@name='find']").sendKeys(text + "\n");
    }

    @Test
    void aDispatcherMendsAWrongBuildingAndTheRidersNextScanSucceeds() throws IOException {
        Client rider = operator.as("COURIER", "9003");
        ObjectNode errand = Operator.errand("sample").put("note", MARKUP);
        errand.withObject("recipient").put("phone", "13600004321");
        String no = operator.as("CUSTOMER", "student-3")
                .post("/errands", errand)
                .ok()
                .text("orderNo");
        String messages = "/errands/" + no + "/messages";
        operator.cashier().paid(no, "TX-" + no, 300).ok();
        rider.post(messages, json("name", "ACCEPT")).ok();
        rider.post(messages, json("name", "PICKUP", "pickupCode", "A-17", "parcelCount", 1))
                .ok();
        assertThat(rider.post(messages, json("name", "DELIVER", "buildingId", "15"))
                        .outcome())
                .isEqualTo("WRONG_BUILDING");
        signIn("dispatcher");
        browser.screenshot("desk-dispatch");

        search("136 0000 4321");
        browser.findText("Wrong building: this order is for building 12");
        desk.press("Correct");
        desk.type("buildingId", "15");
        desk.type("reason", MARKUP);
        browser.screenshot("desk-correct");
        desk.confirm();

        String code =
                browser.find("//dt[. = 'Receipt code']/following-sibling::dd").getText();
        assertThat(rider.post(messages, json("name", "DELIVER", "buildingId", "15", "receiptCode", code))
                        .text("status"))
                .isEqualTo("DELIVERED");
        browser.find("//header//*[@data-code='DELIVERED']");
        assertThat(browser.find("//dd[contains(., 'onerror')]").getText()).isEqualTo(MARKUP);
        assertThat(browser.find("//td[contains(., 'onerror')]").getText()).contains(MARKUP);
        assertThat(browser.run("done([document.title, document.querySelectorAll('.desk img').length].join())")
                        .toString())
                .doesNotContain("run")
                .endsWith(",0");

        desk.press("Refund");
        desk.type("refundFen", "３.５");
        desk.type("reason", "Late");
        browser.findText("At most 3.00 yuan");
        desk.type("refundFen", "1.10");
        browser.findText("+¥1.10");
        desk.confirm();
        assertThat(operator.admin().get("/orders/" + no + "/money").number("refunds/0/amountFen"))
                .isEqualTo(110);
        browser.findText("Refunds");
        browser.screenshot("desk-order");
    }

    @Test
    void aDispatcherSeesWhatEachPartyWillGetBeforeFailingALostMeal() throws IOException {
        Client rider = operator.as("COURIER", "9004");
        ObjectNode meal = Operator.errand("sample")
                .put("type", "BUY")
                .put("merchantId", "noodles")
                .put("customerId", "student-4");
        meal.putArray("items").addAll(Shop.items());
        String no = operator.admin().post("/errands", meal).ok().text("orderNo");
        String messages = "/errands/" + no + "/messages";
        operator.cashier().paid(no, "TX-" + no, 3050).ok();
        Operator.RIDERS_MESSAGES
                .subList(0, 2)
                .forEach(message -> rider.post(messages, message).ok());
        rider.upload("/orders/" + no + "/photos", Pictures.portrait()).ok();
        rider.post(messages, json("name", "REPORT_PROBLEM", "kind", "DAMAGED")).ok();
        signIn("dispatcher");
        search(no);
        browser.click("//img[contains(@alt, 'Courier')]");
        assertThat(
                        browser.run(
                                "const photo = document.querySelector('dialog img'); photo.decode().then(() => done(photo.height > photo.width), () => done('not shown'))"))
                .as("upright")
                .isEqualTo(true);
        desk.press("Back");

        desk.press("End the order");
        desk.type("reason", "Dropped on the stairs");
        rider.post(messages, json("name", "REPORT_PROBLEM", "kind", "LOST")).ok();
        browser.findText("+¥30.50");
        assertThat(desk.refusal()).contains("Something has happened since you looked");

        browser.findText("Damaged · Lost");
        desk.press("End the order");
        Map.of("merchantFen", "27.5", "compensationFen", "5", "bearer", "骑手", "reason", "Dropped on the stairs")
                .forEach(desk::type);
        browser.find("//dialog//tr[contains(., '骑手 9004') and contains(., '−¥32.50')]");
        browser.screenshot("desk-fail");
        desk.confirm();

        assertThat(operator.admin().get("/orders/" + no + "/money").number("shares/courierFen"))
                .isEqualTo(-3250);
        browser.find("//header//*[@data-code='FAILED']");
        desk.press("Block customer");
        desk.type("reason", "Abuse");
        desk.confirm();
        browser.findText("Unblock customer");
        browser.screenshot("desk-failed");
    }

    @Test
    void aDispatcherSeesTheTrackAndTheNewFareBeforeCorrectingADistance() throws IOException {
        String no = SampleBaton.rideInReview("desk");
        signIn("dispatcher");

        browser.click("//tr[contains(., '" + no + "')]//button[. = 'Adjust']");
        assertThat(browser.find("//dialog//dl").getText()).contains("400.0 km", "4.2 km", "3.0 km");
        assertThat(browser.shows("dialog img")).isTrue();
        desk.type("extrasFen", "5");
        desk.type("reason", "The track shows 4.2 km");
        browser.find("//dialog//tr[contains(., 'Tolls') and contains(., '¥5.00')]");
        browser.screenshot("desk-review");
        desk.confirm();
        search(no);
        desk.press("Adjust the fare");
        desk.type("amountFen", "３０");
        desk.type("reason", "Goodwill");
        desk.confirm();

        browser.find("//td[. = 'Adjustment']");
        browser.screenshot("desk-ride");
        Reply ride = operator.admin().get("/rides/" + no);
        assertThat(Stream.of("distanceMeters", "amountFen").map(ride::number)).containsExactly(4200L, 3000L);
    }

    @Test
    void anAdminSeesAWorkedFareWhileTypingTheBands() throws IOException {
        signIn("admin");
        browser.click("//a[. = 'Set-up']");
        browser.find("//section[contains(., 'Fare calculator')]//th[. = '¥63.50']");
        browser.find("//input[@name='waitSeconds']").sendKeys("0\n");
        browser.find("//section[contains(., 'Fare calculator')]//th[. = '¥180.50']");
        browser.find("//input[@name='waitSeconds']").sendKeys(Keys.BACK_SPACE);
        browser.find("//section[contains(., 'Fare calculator')]//th[. = '¥63.50']");
        desk.press("Edit", "Ride tariff");
        browser.find("//dialog//th[. = '¥63.50']");
        desk.pasteRows("bands.from", "6:00 35\n\n２２：００，５５元\n22:00 60");
        browser.findText("has two that begin at 22:00");
        desk.pasteRows("bands.from", "22:00\t50");
        browser.findText("give it an end");
        desk.type("bands.until", "6:00", "bands.fee", "57");
        browser.find("//dialog//th[. = '¥70.50']");
        desk.type("includedMeters", "3000");
        browser.find("//dialog//*[. = 'Included kilometres: must be at most 2000']");
        desk.type("includedMeters", "8");
        desk.pasteRows("bands.from", "6:00 35\n\n２２：００，５５元");
        browser.find("//dialog//th[. = '¥68.50']");
        browser.screenshot("desk-tariff");
        desk.confirm();

        Reply tariff = operator.admin().get("/ride-tariff");
        operator.changeTariff("bands", List.of(band("06:00", 3500), band("22:00", 5000)));
        assertThat(Stream.of("bands/1/baseFeeFen", "includedMeters", "freeWaitSeconds")
                        .map(tariff::number))
                .containsExactly(5500L, 8000L, 600L);
    }

    @Test
    @Thorough
    void ninetyUnknownTicketsAreOneMatterAndOneDecision() throws IOException {
        Shop shop = Shop.open(operator, "flooded")
                .change("name", "三食堂烧腊", "phone", "13800005003")
                .install("前台", json("driver", "PULL"));
        IntStream.range(0, 90)
                .forEach(n -> shop.report(shop.register("POS-" + n, "前台").text("taskId"), "UNKNOWN")
                        .ok());
        signIn("dispatcher");

        assertThat(browser.find("//tr[contains(., '三食堂烧腊')]").getText()).contains("90 unknown", "13800005003");
        assertThat(browser.text()).containsOnlyOnce("三食堂烧腊");
        browser.screenshot("desk-printer");
        browser.click("//tr[contains(., '三食堂烧腊')]//button[. = 'All were printed']");
        desk.type("reason", "The shop has them all");
        desk.confirm();

        assertThat(shop.client().all("/print-tasks?status=CONFIRMED")).hasSize(90);
    }

    @Test
    @Thorough
    void anAdminTestsAPrinterAndKeepsTheProofThatItGives() throws IOException {
        try (var printer = new StandInPrinter()) {
            printer.be(StandInPrinter.Behaviour.KNOWS_NO_PROCESS_ID);
            Shop.open(operator, "cheap").install("bar", printer.settings());
            signIn("admin");
            browser.click("//a[. = 'Set-up']");
            browser.click("//a[. = 'Merchants and printers']");
            browser.click("//tr[contains(., 'cheap')]//button[. = 'Printers']");

            desk.press("Print a test");
            browser.findText("Paper sensor (weaker)");
            browser.screenshot("desk-test");
            desk.press("Use it");

            browser.findText("It is set to that");
            assertThat(operator.admin().get("/merchants/cheap/printers/bar").text("proof"))
                    .isEqualTo("PAPER_SENSOR");
        }
    }

    @Test
    void aDispatcherResolvesAnUnknownPrintAndFindsAFinishedOrder() throws IOException {
        Shop shop = Shop.open(operator, "desk").install("p", json("driver", "PULL"));
        String task = shop.register("POS-DESK", "p").ok().text("taskId");
        signIn("dispatcher");
        shop.report(task, "UNKNOWN").ok();

        browser.click("//tr[contains(., 'POS-DESK')]//button[. = 'Reprint']");
        desk.type("reason", "No paper came out");
        desk.confirm();
        assertThat(TestOrder.texts(shop.tasksOf("POS-DESK"), "purpose")).containsExactly("REPRINT", "ORIGINAL");

        search("9003");
        browser.find("//a[. = 'ORD-20260001']");
        browser.screenshot("desk-search");
        browser.click("//a[. = 'ORD-20260001']");
        browser.find("//header//*[@data-code='COMPLETED']");
        desk.press("中文");
        browser.findText("楼栋不匹配：订单为 12 号楼");
        browser.screenshot("desk-order-zh");
        browser.click("//a[. = '调度台']");
        browser.findText("需要人工处理");
        browser.screenshot("desk-dispatch-zh");
        assertThat(browser.text()).doesNotContain("设置");
        assertThat(
                        browser.run(
                                "done(performance.getEntriesByType('resource').filter(each => !each.name.startsWith(location.origin) && !each.name.startsWith('data:')).length)"))
                .isEqualTo(0L);
    }

    @Test
    void theOrderIsATabOnItsInstanceWhereNoTokenMovesAndNoVariableChanges() throws IOException {
        signIn("dispatcher");
        String instance = browser.run(
                        "fetch('/camunda/api/engine/engine/default/task?taskDefinitionKey=Task_ResolveUnknownPrint&processVariables=merchantId_eq_noodles').then(r => r.json()).then(tasks => done(tasks[0].processInstanceId))")
                .toString();

        browser.open(cockpit + "#/process-instance/" + instance);

        browser.findText("Tickets");
        browser.find("//*[@data-element-id='Task_ResolveUnknownPrint']");
        browser.screenshot("desk-tab");
        String attempt = """
                fetch('/camunda/api/engine/engine/default/process-instance/%s/%s', {method: '%s', body: JSON.stringify(%s),
                  headers: {'Content-Type': 'application/json', 'X-XSRF-TOKEN': document.cookie.match(/XSRF-TOKEN=([^;]+)/)[1]}})
                  .then(r => r.json()).then(answer => done(answer.type))""";
        assertThat(List.of(
                        browser.run(String.format(
                                Locale.ROOT, attempt, instance, "variables/orderNo", "PUT", "{value: 'x'}")),
                        browser.run(String.format(
                                Locale.ROOT,
                                attempt,
                                instance,
                                "modification",
                                "POST",
                                "{instructions: [{type: 'startBeforeActivity', activityId: 'Task_RecordPrinted'}]}"))))
                .containsOnly("AuthorizationException");
    }

    @Test
    @Thorough
    void anAdminSetsUpACampusAPrinterAndARoster() throws IOException {
        signIn("admin");
        browser.click("//a[. = 'Set-up']");
        desk.press("Add");
        Map.of("id", "west", "name", "西校区", "baseFeeFen", "19.9", "perExtraParcelFen", "1", "commissionBps", "12.5%")
                .forEach(desk::type);
        desk.type("buildings.name", "1号楼，2号楼");
        desk.press("Confirm");
        browser.findText("looks like several buildings");
        desk.pasteRows("buildings.name", "1号楼，3号楼\n2\t二号楼\n\n图书馆\nParcel drop off");
        browser.screenshot("desk-campus");
        desk.confirm();
        assertThat(operator.admin().get("/campuses/west").body().toString())
                .contains(
                        "\"baseFeeFen\":1990",
                        "\"commissionBps\":1250",
                        "{\"id\":\"2\",\"name\":\"二号楼\"}",
                        "{\"id\":\"3号楼\",\"name\":\"3号楼\"}",
                        "{\"id\":\"Parcel drop off\",\"name\":\"Parcel drop off\"}",
                        "{\"id\":\"图书馆\",\"name\":\"图书馆\"}",
                        "\"deliveryProof\":\"CODE_OR_PHOTO\"",
                        "\"holdEarningsSeconds\":259200");

        browser.click("//a[. = 'Merchants and printers']");
        browser.click("//tr[contains(., 'dumplings')]//button[. = 'Printers']");
        browser.click("//section[contains(., 'Printers ·')]//button[. = 'Add']");
        desk.type("id", "bar");
        desk.type("columns", "48");
        desk.confirm();
        assertThat(operator.admin().get("/merchants/dumplings/printers/bar").number("columns"))
                .isEqualTo(48);
        browser.find("//td[. = 'bar']");
        browser.screenshot("desk-merchants");

        browser.click("//a[. = 'Couriers']");
        Path roster = Files.writeString(
                Scratch.folder("roster").resolve("roster.csv"),
                "编号,姓名,手机号,类型,校区,已审核\n0071,司机 0071,13900000071,司机,,是\n9005,骑手 9005,1.38E+10,骑手,west,是\n9004,,13900009004,,,\n");
        browser.find("//input[@type='file']").sendKeys(roster.toString());
        browser.findText("rounded by the spreadsheet");
        assertThat(browser.find("//tr[ contains(., '13900009004')]").getText()).contains("Changed", "→ 13900009004");
        assertThat(operator.admin().get("/couriers/0071").status()).isEqualTo(404);
        browser.screenshot("desk-roster");
        desk.press("Import");
        browser.findText("Imported");
        assertThat(operator.admin().get("/couriers/0071").text("kind")).isEqualTo("DRIVER");
    }

    @Test
    void anAdminUploadsABillAndExplainsItsDifference() throws IOException {
        Path bill = Files.writeString(Scratch.folder("bill").resolve("bill.csv"), """
        交易时间,微信订单号,商户订单号,交易状态,订单金额
        `2026-01-05 12:00:05,`4200000001,`ELSEWHERE-1,`SUCCESS,`19.90
        总交易单数,订单总金额
        `1,`19.90
        """);
        signIn("admin");
        browser.click("//a[. = 'Set-up']");
        browser.click("//a[. = 'Bills']");
        desk.press("Upload");
        browser.find("//dialog//input[@type='file']").sendKeys(bill.toString());
        desk.confirm();
        browser.findText("2026-01-05");
        browser.screenshot("desk-bills");
        assertThat(browser.find("//button[. = 'Explain those ticked']").isEnabled())
                .isFalse();
        desk.press("Upload");
        browser.find("//dialog//input[@type='file']").sendKeys(bill.toString());
        assertThat(desk.refusal()).contains("has been reconciled before");

        browser.click("//a[. = 'Dispatch']");
        assertThat(browser.find("//tr[contains(., 'ELSEWHERE-1')]").getText())
                .contains("Paid there but not here", "19.90", "4200000001", "2026-01-05");
        browser.screenshot("desk-difference");
        browser.run("location.hash = '#/desk/setup/bills'; done()");
        browser.click("//tr[contains(., 'ELSEWHERE-1') and contains(., 'another app')]//input");
        desk.press("Explain those ticked");
        desk.type("reason", "Another app of ours");
        desk.confirm();

        assertThat(operator.admin().all("/differences")).isEmpty();
    }
}
