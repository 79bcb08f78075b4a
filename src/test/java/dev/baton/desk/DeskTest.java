package dev.baton.desk;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.platform.support.Json;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Console;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import dev.baton.support.Workbooks;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeskTest extends BatonTest {

    private List<String> found(String name, String value) {
        return TestOrder.texts(
                dispatcher.client().all("/desk/orders?" + name + "=" + URLEncoder.encode(value, UTF_8)), "orderNo");
    }

    private static List<Row> sheet(Town.Person person, String path) throws IOException {
        return Workbooks.sheet(person.client(), path, 0);
    }

    @Test
    void anOrderIsFoundByWhateverTheCallerHas() {
        Shop shop = town.openShop();
        ObjectNode body = town.takeaway(shop);
        body.withObject("recipient").put("phone", "13712345678");
        TestErrand finished = town.placedBy(shop, body).reach("COMPLETED");
        TestRide ride = town.hailed(town.centre.ride().put("phone", "13712345678"));
        town.change(rider, "name", "独特的名字");

        assertThat(found("q", " " + finished.no.toLowerCase(Locale.ROOT))).containsExactly(finished.no);
        assertThat(found("q", "+86 １３７-1234-5678")).containsExactly(ride.no, finished.no);
        assertThat(found("phone", "137 1234 5678")).containsExactly(ride.no, finished.no);
        for (String text : List.of(rider.id(), "独特", shop.id())) {
            assertThat(found("q", text)).containsExactly(finished.no);
        }
        assertThat(List.of(
                        found("courierId", rider.id()), found("merchantId", shop.id()), found("orderNo", finished.no)))
                .containsOnly(List.of(finished.no));
        String today = finished.view().text("createdAt").substring(0, 10);
        assertThat(found("day=" + today.replace('-', '/') + "&status=completed&courierId=&q", customer.id()))
                .containsExactly(finished.no);
        assertThat(found("day=2020-1-1&q", customer.id())).isEmpty();
        assertThat(found("q", "%' or 1=1 --")).isEmpty();

        Reply first = dispatcher.get("/desk/orders?limit=1&q=13712345678");
        assertThat(dispatcher
                        .get("/desk/orders?limit=1&q=13712345678&after=" + first.text("next"))
                        .text("items/0/orderNo"))
                .isEqualTo(finished.no);
    }

    @ParameterizedTest
    @ValueSource(strings = {"day=2026-02-30", "day=yesterday", "status=gone", "phone=12", "q=%00", "courierId=a%20b"})
    void aBadQueryNamesItsParameter(String query) {
        assertInvalid(dispatcher.get("/desk/orders?" + query), query.replaceFirst("=.*", ""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/desk/orders", "/desk/overview", "/desk/couriers", "/desk/orders/ORD-000001", "/exports/orders"
            })
    void theDeskIsForStaff(String path) {
        assertRefused(rider.get(path), 403, "FORBIDDEN");
    }

    @Test
    void theTimelineHasEventsRefusalsNoticesTicketsAndMoney() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        TestErrand order = town.placedBy(shop, town.takeaway(shop)).reach("PICKED");
        order.send(rider, "DELIVER", "buildingId", "15");
        Shop stranger = town.openShop().install("p", json("driver", "PULL"));
        stranger.report(stranger.register(order.no, "p").text("taskId"), "UNKNOWN")
                .ok();

        Reply file = dispatcher.get("/desk/orders/" + order.no);

        List<String> moments = file.list("timeline").stream()
                .map(moment -> moment.path("source").asText() + " "
                        + moment.path("type").asText())
                .toList();
        assertThat(moments)
                .containsSubsequence(
                        "EVENT CREATE",
                        "EVENT PAY",
                        "MONEY PAYMENT",
                        "EVENT ACCEPT",
                        "NOTICE errand.accepted",
                        "EVENT PICKUP",
                        "REFUSAL DELIVER")
                .containsOnlyOnce("TICKET REGISTERED")
                .doesNotContain("NOTICE print.unknown");
        assertThat(file.list("matters")).isEmpty();
        assertThat(file.body().toString()).contains("楼栋不匹配：订单为 12 号楼").doesNotContain("A-17");
    }

    @Test
    void theOverviewCountsAndListsTheMatters() {
        TestBaton.CLOCK.advance(Duration.ofDays(-200));
        var town = new Town(baton);
        TestErrand first = town.errandAt("PICKED");
        first.report("LOST").ok();
        TestErrand second = town.errandAt("PAID");
        baton.engine
                .getManagementService()
                .setJobRetries(baton.jobsOf(second.no).get(0).getId(), 0);
        town.errandAt("COMPLETED");

        Reply overview = dispatcher.get("/desk/overview?campusId=" + town.campus);

        assertThat(overview.list("attention/items"))
                .extracting(matter -> matter.path("kind").asText() + " "
                        + matter.path("orderNo").asText())
                .containsExactly("ORDER_PROBLEM " + first.no, "FAILED_JOB " + second.no);
        assertThat(overview.list("counts"))
                .filteredOn(count -> count.path("campusId").asText().equals(town.campus))
                .extracting(count -> count.path("status").asText() + " " + count.path("orders"))
                .containsExactly("COMPLETED 1", "PAID 1", "PICKED 1");
        assertThat(dispatcher.client().all("/desk/couriers?online=true&campusId=" + town.campus))
                .extracting(courier -> courier.path("load").asInt())
                .containsExactly(1, 0);
    }

    @Test
    void theChartHasTheMedianWaitOfEachHour() {
        TestBaton.CLOCK.advance(Duration.between(
                Instant.now(),
                Instant.now()
                        .truncatedTo(ChronoUnit.DAYS)
                        .plus(Duration.ofDays(200).plusHours(2))));
        for (int minutes : List.of(1, 3, 10)) {
            TestErrand order = town.errandAt("PAID");
            order.after(Duration.ofMinutes(minutes));
            order.reach("ACCEPTED");
        }
        town.placed();

        assertThat(dispatcher.get("/desk/overview").list("hours"))
                .singleElement()
                .satisfies(hour -> {
                    assertThat(hour.path("hour") + " " + hour.path("orders")).isEqualTo("10 4");
                    assertThat(hour.path("medianWaitSeconds").asInt()).isBetween(180, 200);
                });
    }

    @Test
    void inAnExportTextStaysText() throws IOException {
        TestErrand order =
                town.placed(town.errand().put("note", "=HYPERLINK(\"x\",1+1)")).reach("COMPLETED");
        town.errandAt("COMPLETED");

        Row row = sheet(dispatcher, "/exports/orders?q=" + order.no).get(1);
        assertThat(Stream.of(0, 6, 12).map(row::getCell))
                .allMatch(cell -> cell.getType() == CellType.STRING && cell.getFormula() == null)
                .extracting(Cell::getText)
                .containsExactly(order.no, "13800001234", "=HYPERLINK(\"x\",1+1)");
        assertThat(row.getCell(4).asNumber()).isEqualByComparingTo("3.00");

        List<Row> statement = sheet(rider, "/exports/wallet?courierId=" + otherRider.id());
        assertThat(statement.stream()
                        .skip(1)
                        .map(line -> line.getCellText(1) + " "
                                + line.getCell(4).asNumber().doubleValue()))
                .containsExactly("收入 2.4", "收入 4.8");
        assertThat(sheet(dispatcher, "/exports/wallet?to=2020-01-01&courierId=" + rider.id()))
                .hasSize(1);
    }

    @Test
    void cockpitsSessionBuysATokenOnlyWithItsCsrfToken() {
        var console = new Console(baton.address);
        assertThat(console.send("POST", "/api/desk/token", "{}").statusCode()).isEqualTo(401);
        console.signIn("cockpit", "admin", TestBaton.ADMIN_PASSWORD);

        String token = Json.read(console.send("POST", "/api/desk/token", "{}").body(), JsonNode.class)
                .path("token")
                .asText();

        Client desk = Client.anonymous(baton.address).with("Authorization", "Bearer " + token);
        assertThat(desk.get("/me").text("role")).isEqualTo("ADMIN");
        assertThat(console.send("GET", "/api/desk/token", "").statusCode()).isEqualTo(404);
        assertThat(console.send("POST", "/api/desk/token", "application/json", "{}", false)
                        .statusCode())
                .isEqualTo(403);
        TestBaton.CLOCK.advance(Duration.ofMinutes(5));
        assertRefused(desk.get("/me"), 401, "UNAUTHENTICATED");
    }

    @Test
    void thePhonePageExistsOnlyInTheSample() {
        Client anyone = Client.anonymous(baton.address);
        assertThat(List.of(
                        anyone.get("/../../sample/index.html").status(),
                        anyone.post("/../../sample/sign-in", "{}").status()))
                .containsOnly(404);
    }

    @Test
    void aPrivacyNumberIsFoundWithOrWithoutItsExtension() {
        String number = Town.uniquePhone();
        List<TestErrand> orders = Stream.of("转7804", "-1111")
                .map(extension ->
                        town.placed(town.errand().set("recipient", json("name", "收件人", "phone", number + extension))))
                .toList();

        assertThat(orders.get(0).view().text("recipient/phone")).isEqualTo(number + "-7804");
        assertThat(dispatcher.get("/desk/orders?q=" + number).list("items")).hasSize(2);
        assertThat(TestOrder.texts(
                        dispatcher.get("/desk/orders?phone=" + number + ",7804").list("items"), "orderNo"))
                .containsExactly(orders.get(0).no);
    }
}
