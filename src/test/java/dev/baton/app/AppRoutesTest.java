package dev.baton.app;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.BusinessZone;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.net.http.HttpRequest;
import java.time.Clock;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the API has for the apps' screens. */
class AppRoutesTest extends BatonTest {
    private Reply rate(TestOrder order, Town.Person by, int stars) {
        return by.client().post("/orders/" + order.no + "/ratings", json("stars", stars, "note", "很快"));
    }

    @Test
    void ordersOfBothKindsAreOneListWithWhatIsStillDue() {
        TestErrand ended = town.errandAt("COMPLETED");
        TestErrand open = town.errandAt("ACCEPTED");
        open.tip(200).ok();
        TestRide ride = town.hailed();

        assertThat(TestOrder.texts(customer.client().all("/orders"), "orderNo"))
                .containsExactly(ride.no, open.no, ended.no);
        assertThat(customer.get("/orders?open=true").number("items/1/dueCharges/0/amountFen"))
                .isEqualTo(200);
        assertThat(rider.get("/orders?open=true").list("items/0/dueCharges")).isEmpty();
        assertThat(customer.get("/orders?to=2020-01-01").list("items")).isEmpty();
        assertRefused(otherRider.get("/orders/" + open.no), 404, "NOT_FOUND");
        ride.send(customer, "CANCEL").ok();
    }

    @Test
    void anErrandShowsItsStagesWithoutThoseThatAReleaseHasUndone() {
        TestErrand order = town.errandAt("ACCEPTED");
        order.send(rider, "RELEASE").ok();
        order.send(customer, "CANCEL").ok();

        assertThat(TestOrder.texts(order.viewAs(customer).list("stages"), "status"))
                .containsExactly("CREATED", "PAID", "CANCELLED");
    }

    @Test
    void aMerchantSeesTheNoteAndARiderInThePoolDoesNot() {
        Shop shop = town.openShop().change("address", "二食堂一楼");
        TestErrand order =
                town.placedBy(shop, town.takeaway(shop).put("note", "不要辣")).reach("PAID");

        assertThat(shop.client().get("/errands/" + order.no).text("note")).isEqualTo("不要辣");
        assertThat(order.viewAs(rider).body().toString()).contains("二食堂一楼").doesNotContain("不要辣");
    }

    @Test
    void aCustomerCorrectsTheRecipientButNotWhatThePriceRestsOn() {
        TestErrand order = town.errandAt("PICKED");

        order.send(customer, "CORRECT", "recipient", json("name", "室友", "phone", "13900001111", "room", "306"))
                .ok();

        assertThat(order.viewAs(rider).text("recipient/phone")).isEqualTo("13900001111");
        assertThat(order.noticesTo(rider)).contains("errand.corrected");
        assertThat(order.log().toString()).contains("recipientChanged").doesNotContain("13900001111");
        assertRefused(order.send(customer, "CORRECT", "buildingId", "15"), 403, "FORBIDDEN");
        assertRefused(order.send(customer, "CORRECT", "parcelCount", 5), 403, "FORBIDDEN");
    }

    @Test
    void thePoolSaysEnoughToDecideAndNamesNoDoor() {
        town.purchaseAt("PAID");
        Town.Person driver = town.hireDriver(100);
        ObjectNode body = town.centre.ride();
        body.withObject("pickup").put("address", "人民南路四段 27 号 3 单元 502");
        body.withObject("destination").put("address", "锦绣花园12栋1803室");
        TestRide ride = town.hailed(body);

        assertThat(Stream.of("type", "buildingName", "goodsFen")
                        .map(field -> rider.get("/pool").text("items/0/" + field)))
                .containsExactly("BUY", "12号楼", "1000");
        Reply pool = driver.get("/pool");
        assertThat(Stream.of("fromStreet", "toStreet").map(field -> pool.text("items/0/" + field)))
                .containsExactly("人民南路", "锦绣花园");
        assertThat(pool.number("items/0/estimatedFareFen"))
                .isEqualTo(customer.client().post("/quotes", body).number("amountFen"));
        assertRefused(driver.get("/rides/" + ride.no + "/track"), 404, "NOT_FOUND");
        ride.wonBy(driver);
        driver.get("/rides/" + ride.no + "/track").ok();
        ride.send(customer, "CANCEL").ok();
    }

    @Test
    void aCompletedOrderIsRatedOnceAndCountsForItsCourier() {
        List<TestErrand> orders = List.of(town.errandAt("COMPLETED"), town.errandAt("COMPLETED"));

        assertRefused(rate(town.errandAt("DELIVERED"), customer, 1), 409, "OUT_OF_ORDER");
        assertRefused(rate(orders.get(0), town.person("CUSTOMER"), 1), 404, "NOT_FOUND");
        assertThat(outcomes(atOnce(4, () -> rate(orders.get(0), customer, 5)))).containsOnlyOnce("applied");
        rate(orders.get(1), customer, 2).ok();

        assertThat(customer.get("/ratings/COURIER/" + rider.id()).body()).hasToString("{\"stars\":3.5,\"count\":2}");
        assertThat(rider.client().all("/notifications"))
                .filteredOn(notice -> notice.path("type").asText().equals("errand.rated"))
                .hasSize(2);
        assertAuditIsContent(orders);
        baton.sql
                .sql("update rating set courier_id = ? where order_no = ?")
                .params(otherRider.id(), orders.get(0).no)
                .update();
        assertThat(admin.get("/audit").body().toString()).contains("RATING_FITS_ORDER");
        baton.sql
                .sql("delete from rating where order_no = ?")
                .param(orders.get(0).no)
                .update();
    }

    @Test
    void takingsKeepGoodsApartAndIgnoreWithdrawals() {
        town.errandAt("COMPLETED");
        town.purchaseAt("COMPLETED");
        town.adjust("COURIER", rider.id(), -80).ok();
        rider.withdraw(100).ok();

        assertThat(Stream.of("orders", "earnedFen", "goodsFen")
                        .map(field -> rider.get("/takings").number("items/0/" + field)))
                .containsExactly(2L, 400L, 1000L);
        assertThat(rider.get("/takings?from=2020-01-01").status()).isEqualTo(400);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Asia/Shanghai", "+12:00", "GMT-12:00"})
    void takingsGoByTheBusinessDayHoweverItsZoneIsWritten(ZoneId id) {
        TestErrand order = town.errandAt("COMPLETED");
        var zone = new BusinessZone(id);
        LocalDate day = zone.day(baton.sql
                .sql("select at from ledger_entry where order_no = ? and kind = 'EARNING'")
                .param(order.no)
                .query(OffsetDateTime.class)
                .single()
                .toInstant());
        var takings =
                new DailyTakings(baton.bean(Jdbc.class), baton.bean(Merchants.class), zone, baton.bean(Clock.class));

        assertThat(takings.of(Caller.courier(new Id(rider.id())), day.minusDays(2), day.plusDays(2)))
                .containsExactly(new DailyTakings.DayTakings(day, 1, Fen.of(240), Fen.ZERO));
    }

    @Test
    void aCourierSeesThatThereIsAComplaintButNotItsWords() {
        TestErrand order = town.errandAt("COMPLETED");
        order.complain("note", "我住 305").ok();

        assertThat(rider.get("/couriers/me/complaints").body().toString())
                .contains(order.no, "DAMAGED")
                .doesNotContain("305\"");
        assertThat(otherRider.get("/couriers/me/complaints").list("items")).isEmpty();
    }

    @Test
    void anAddressBookIsItsOwnersAndHasALimit() {
        ObjectNode address = json(
                "campusId",
                town.campus,
                "buildingId",
                "12",
                "recipient",
                json("name", "收件人", "phone", "138 0000 1234"));

        assertThat(Concurrently.run(IntStream.range(0, 22)
                        .<Supplier<Integer>>mapToObj(n -> () -> customer.client()
                                .put("/me/addresses/a" + n, address)
                                .status())
                        .toList()))
                .filteredOn(status -> status == 413)
                .hasSize(2);
        Reply book = customer.get("/me/addresses");
        assertThat(book.text("items/0/recipient/phone")).isEqualTo("13800001234");
        assertThat(town.person("CUSTOMER").get("/me/addresses").list("items")).isEmpty();
        customer.client()
                .send("DELETE", "/me/addresses/" + book.text("items/0/id"), HttpRequest.BodyPublishers.noBody())
                .ok();
        assertThat(customer.get("/me/addresses").list("items")).hasSize(19);
        assertInvalid(customer.client().put("/me/addresses/x", address.without("recipient")), "recipient");
    }

    @Test
    void anyoneReadsHowTheAppsLookAndOnlyAnAdminChangesIt() {
        admin.put("/app-settings", json("name", "东区跑腿", "colour", "#AA3300")).ok();

        assertThat(Client.anonymous(baton.address).get("/app").text("name")).isEqualTo("东区跑腿");
        assertRefused(dispatcher.client().put("/app-settings", json("name", "别的")), 403, "FORBIDDEN");
        assertInvalid(admin.put("/app-settings", json("colour", "red;x")), "colour");
        assertInvalid(admin.put("/app-settings", json("logo", "https://elsewhere.example/logo.png")), "logo");
        assertInvalid(admin.put("/app-settings", json("url", "javascript:alert(1)")), "url");
    }

    @Test
    void outsideWechatAndWithoutACashierAPaymentSaysWhereToGo() {
        assertThat(customer.inEnglish()
                        .client()
                        .post("/orders/" + town.placed().no + "/payments", json("outsideWechat", true))
                        .text("detail"))
                .isEqualTo("Pay in our mini-program or official account in WeChat");
    }
}
