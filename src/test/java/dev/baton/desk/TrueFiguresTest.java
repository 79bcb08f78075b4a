package dev.baton.desk;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.CampusChoice;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.UserTasks;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Console;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestPrint;
import dev.baton.support.Town;
import dev.baton.support.Workbooks;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;

/** What the desk lists, counts and exports is what has happened. */
class TrueFiguresTest extends BatonTest {

    private Reply overview() {
        return dispatcher.get("/desk/overview?campusId=" + town.campus).ok();
    }

    private List<String> found(String text) {
        return TestOrder.texts(
                dispatcher
                        .get("/desk/orders?campusId=" + town.campus + "&q=" + URLEncoder.encode(text, UTF_8))
                        .ok()
                        .list("items"),
                "orderNo");
    }

    private static String today() {
        return LocalDate.ofInstant(TestBaton.CLOCK.instant(), ZoneId.of("Asia/Shanghai"))
                .toString();
    }

    @Test
    void aLimitOnTasksIsAppliedAfterTheCampusAndToEachKind() {
        var busy = new Town(baton);
        busy.errandAt("PICKED").report("LOST").ok();
        TestErrand complained = town.errandAt("COMPLETED");
        complained.complain().ok();
        TestErrand lost = town.errandAt("PICKED");
        lost.report("LOST").ok();

        for (CampusChoice choice : List.of(
                new CampusChoice(CampusScope.ALL, new Id(town.campus)),
                new CampusChoice(new CampusScope(List.of(new Id(town.campus))), new Id(town.campus)))) {
            assertThat(baton.bean(UserTasks.class).openExceptAt("", choice, 1))
                    .map(OpenTask::orderNo)
                    .containsExactlyInAnyOrder(complained.no, lost.no);
        }
    }

    @Test
    void thirtyDispatchersAtOnceAllGetTheirPage() {
        TestErrand underpaid = town.placed();
        IntStream.range(0, 50).forEach(n -> town.cashier.paid(underpaid.no, underpaid.no + n, 1));

        assertThat(atOnce(30, this::overview))
                .allMatch(page -> page.list("attention/items").size() == 50);
        assertThat(atOnce(30, () -> dispatcher.get("/desk/tasks"))).allMatch(page -> page.status() == 200);
        assertThat(underpaid.money().text("shares/platformFen") + " "
                        + underpaid.money().text("shares/undecidedFen"))
                .isEqualTo("0 50");

        underpaid
                .tasks()
                .forEach(task -> admin.post(
                                "/desk/tasks/" + task.path("taskId").asText() + "/decisions",
                                json("outcome", "KEEP", "reason", "已核实"))
                        .ok());
        assertThat(underpaid.money().text("shares/platformFen") + " "
                        + underpaid.money().text("shares/undecidedFen"))
                .isEqualTo("50 0");
    }

    @Test
    void aCampussPageHasItsUnknownTicketsAndItsDeadPrinter() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        var other = new Town(baton);
        for (TestErrand meal : List.of(town.mealFrom(shop, 100), town.mealFrom(shop, 100), other.mealFrom(shop, 100))) {
            meal.reach("PAID");
            shop.report(shop.pull("p").ok().text("taskId"), "UNKNOWN").ok();
        }

        assertThat(overview().text("attention/items/0/detail")).contains("2 张结果未知");
        ObjectNode printed = json(
                "outcome", "PRINTED", "reason", "商家确认", "version", overview().number("attention/items/0/version"));
        assertThat(admin.post("/desk/printers/" + shop.id() + "/p/decisions?campusId=" + town.campus, printed)
                        .number("decided"))
                .isEqualTo(2);
        assertThat(overview().list("attention/items")).isEmpty();

        TestPrint.registered(baton, shop, "p").after(Duration.ofMinutes(11));
        assertThat(overview().text("attention/items/0/causes/0")).isEqualTo("OFFLINE");
        assertThat(dispatcher
                        .get("/desk/overview?campusId=" + new Town(baton).campus)
                        .list("attention/items"))
                .isEmpty();
        shop.install("p", json("enabled", false));
    }

    @Test
    void anOrderCountsOnTheDayOnWhichItEnded() {
        TestErrand order = town.errandAt("PAID");
        order.reschedule(Duration.ofDays(2)).ok();
        TestBaton.CLOCK.advance(Duration.ofDays(1));
        Client staff = baton.operator.as("ADMIN", "admin");
        staff.post("/errands/" + order.no + "/messages", json("name", "CANCEL", "reason", "顾客来电"))
                .ok();

        assertThat(staff.get("/desk/overview").list("counts"))
                .filteredOn(count -> count.path("campusId").asText().equals(town.campus))
                .map(count -> count.path("status").asText() + " " + count.path("orders"))
                .containsExactly("CANCELLED 1");
        assertThat(TestOrder.texts(
                        staff.all("/desk/orders?campusId=" + town.campus + "&endedOn=" + today()), "orderNo"))
                .containsExactly(order.no);
    }

    @Test
    void theExportHasWordsAndWhatTheRiderKept() throws IOException {
        TestErrand order = town.placed(town.errand().put("tipFen", 560)).reach("DELIVERED");
        order.send(dispatcher, "SETTLE", "reason", "顾客已收到").ok();
        order.refund(dispatcher, 350, "COURIER").ok();

        Row row = Workbooks.sheet(dispatcher.client(), "/exports/orders?campusId=" + town.campus, 0)
                .get(1);

        assertThat(IntStream.of(2, 3, 5, 7, 18, 20, 21)
                        .mapToObj(cell -> row.getCell(cell).getRawValue()))
                .containsExactly("跑腿", "已完成", "收件人", town.campusName, "4.50", "调度员", "顾客已收到");
        assertThat(row.getCell(19).asDate().toLocalDate()).hasToString(today());
    }

    @Test
    void aCampussWorkbookNamesItAndCountsCompensation() throws IOException {
        TestErrand order = town.errandAt("PICKED");
        order.report("LOST").ok();
        order.decide("FAIL", "compensationFen", 500).ok();

        assertThat(Workbooks.sheet(admin, "/exports/accounts?campusId=" + town.campus, 0))
                .map(row -> row.getCellText(0) + " " + row.getCell(1).getRawValue())
                .contains("校区 " + town.campusName, "记入钱包：赔偿 5.00");
    }

    @Test
    void aStatementsDatesFilterItsList() {
        town.earn(300);
        String entries = "/desk/wallets/COURIER/" + rider.id() + "/entries?";

        assertThat(Stream.of("from=" + today() + "&to=" + today(), "to=2020-01-01", "from=2099-01-01")
                        .map(days ->
                                admin.get(entries + days).ok().list("items").size()))
                .containsExactly(1, 0, 0);
    }

    @Test
    void namesAreFoundAsPeopleTypeThem() {
        String name = "测试面馆（东门店" + town.campus + "）";
        TestErrand meal = town.mealFrom(town.openShop().change("name", name), 100);
        ObjectNode errand = town.errand();
        errand.withObject("recipient").put("name", "Lily Test").put("phone", "139\uFE0D00001234");
        TestErrand lilys = town.placed(errand);

        assertThat(Stream.of(name, name.replace('（', '(').replace('）', ')')).map(this::found))
                .containsOnly(List.of(meal.no));
        assertThat(Stream.of("lily test", "ＬＩＬＹ　ＴＥＳＴ", "13900001234").map(this::found))
                .containsOnly(List.of(lilys.no));
    }

    @Test
    void setUpTakesNoTwinsAndNoPhoneThatAnImportRefuses() {
        String li = Town.unique("li");
        ObjectNode account = json("name", "李", "password", "long enough", "role", "DISPATCHER");
        admin.put("/staff/" + li, account).ok();

        assertInvalid(admin.put("/staff/" + li.toUpperCase(Locale.ROOT), account), "id");
        assertInvalid(admin.put("/campuses/" + new Town(baton).campus, json("name", " " + town.campusName)), "name");
        assertInvalid(admin.put("/couriers/" + rider.id(), json("phone", "1380000900")), "phone");
    }

    @Test
    void resumeUnlocksAReceiptCodeAndFiveMoreWrongOnesAskAgain() {
        town.setTerms("deliveryProof", "CODE");
        TestErrand order = town.errandAt("PICKED");
        for (int round = 0; round < 2; round++) {
            IntStream.range(0, 5)
                    .forEach(n -> order.send(rider, "DELIVER", "buildingId", "12", "receiptCode", "wrong"));
            order.decide("RESUME").ok();
        }

        assertApplied(
                order.send(
                        rider,
                        "DELIVER",
                        "buildingId",
                        "12",
                        "receiptCode",
                        order.view().text("receiptCode")),
                "DELIVERED");
        assertAuditIsContent(List.of(order));
    }

    @Test
    void anApiCallLeavesTheBrowsersCockpitSessionAlone() {
        var console = new Console(baton.address);
        console.signIn("cockpit", "admin", TestBaton.ADMIN_PASSWORD);

        assertThat(customer.client()
                        .with("Cookie", console.sessionCookie())
                        .get("/me")
                        .ok()
                        .headers()
                        .allValues("Set-Cookie"))
                .isEmpty();
        assertThat(console.send("GET", Console.ENGINE + "/task/count", "").statusCode())
                .isEqualTo(200);
    }
}
