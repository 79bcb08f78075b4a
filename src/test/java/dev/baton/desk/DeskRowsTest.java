package dev.baton.desk;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.SocketClient;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Town;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A row has what its decision needs, and offers nothing that will be refused. */
class DeskRowsTest extends BatonTest {
    private Reply matterOf(TestOrder order) {
        return dispatcher.inEnglish().get("/desk/tasks/" + order.taskId()).ok();
    }

    @Test
    void aProblemHasItsReportersNoteAndItsOrdersPeople() {
        TestErrand order = town.errandAt("PICKED");
        order.send(rider, "REPORT_PROBLEM", "kind", "DAMAGED", "note", "外箱破损").ok();
        order.refund(dispatcher, 100, "PLATFORM").ok();

        assertThat(Stream.of("reports", "customer", "courier", "route", "amountFen", "refundedFen")
                        .map(field -> matterOf(order).text("order/" + field)))
                .containsExactly(
                        "外箱破损",
                        "收件人 13800001234",
                        "骑手 " + rider.id() + " 13800009000",
                        "东门快递驿站 → " + town.campusName + " 12号楼 305",
                        "300",
                        "100");
    }

    @Test
    void anUntakenRideSaysWhereItGoes() {
        town.setTariff("askAfterSeconds", 60);
        TestRide ride = town.hailed();
        ride.after(Duration.ofSeconds(61));

        assertThat(matterOf(ride).text("order/route"))
                .isEqualTo(
                        ride.view().text("pickup/address") + " → " + ride.view().text("destination/address"));
        ride.decide("CANCEL").ok();
    }

    @Test
    void reassigningOffersOnlyThoseWhoWouldBeAccepted() {
        TestErrand order = town.errandAt("ACCEPTED");
        town.change(town.hireRider(), "enabled", false);
        town.change(town.hireRider(), "approved", false);
        town.change(town.hireRider(), "accountBlocked", true);
        Town.Person full = town.hireRider();
        town.change(full, "capacity", 1);
        town.errandAt("PAID").reassign(full).ok();
        otherRider.client().put("/couriers/me/presence", json("online", false)).ok();

        assertThat(TestOrder.texts(dispatcher.client().all("/desk/couriers?forOrder=" + order.no), "id"))
                .containsExactly(otherRider.id());
        order.reassign(otherRider).ok();
    }

    @Test
    void aSuspendedRiderIsNotAvailable() {
        town.change(rider, "accountBlocked", true);

        assertThat(Stream.of(rider, otherRider)
                        .map(each ->
                                dispatcher.get("/desk/couriers?q=" + each.id()).text("items/0/available")))
                .containsExactly("false", "true");
    }

    @Test
    void aWithdrawalHasItsOwnersPhone() {
        town.earn(150_000);
        String no = TestWithdrawal.of(town, rider, 120_000).no();
        String task = admin.get("/desk/tasks?subject=" + no).text("items/0/taskId");

        assertThat(admin.get("/withdrawals/" + no).text("payee/phone")).isEqualTo("13800009000");
        assertThat(admin.get("/desk/tasks/" + task).text("detail")).contains("13800009000");
    }

    @Test
    void aRefusedNumberComesWithItsLimit() {
        assertThat(admin.put("/campuses/" + town.campus, json("commissionBps", 10_001))
                        .number("errors/0/limit"))
                .isEqualTo(10_000);
    }

    @Test
    void aPasswordOfSpacesIsRefused() {
        assertInvalid(admin.put("/staff/" + dispatcher.id(), json("password", " ".repeat(10))), "password");
    }

    @Test
    void aChangeSaysWhetherItIsTheCallersOwn() {
        String change = "/desk/changes?path=/campuses/" + town.campus;

        assertThat(Stream.of(admin, town.person("ADMIN").client())
                        .map(each -> each.get(change).text("yours")))
                .containsExactly("true", "false");
    }

    @Test
    void staffHearOfANewMatterAndCouriersDoNot() {
        TestErrand order = town.errandAt("PICKED");
        SocketClient desk = town.listen(dispatcher);
        SocketClient phone = town.listen(rider);
        desk.await("matters.changed");

        order.report("LOST").ok();

        desk.await("matters.changed");
        phone.say("ping").await(frame -> {
            assertThat(frame.path("type").asText()).isNotEqualTo("matters.changed");
            return frame.path("type").asText().equals("pong");
        });
    }

    @Test
    void aDifferenceFromBeforeTheUpgradeGetsItsBillsDay() throws IOException {
        String number = Town.unique("42").replace("-", "");
        admin.upload("/reconciliations", """
            交易时间,微信订单号,商户订单号,交易状态,订单金额
            `2026-01-07 12:00:05,`%s,`ELSEWHERE-7,`SUCCESS,`19.90
            总交易单数,订单总金额
            `1,`19.90
            """.formatted(number).getBytes(UTF_8)).ok();
        Supplier<JsonNode> difference = () -> admin.all("/differences").stream()
                .filter(each -> each.path("number").asText().equals(number))
                .findAny()
                .orElseThrow();
        assertThat(difference.get().path("billFrom").asText()).isEqualTo("2026-01-07");

        String migration = Files.readString(Path.of("src/main/resources/db/migration/V23__Days_of_a_difference.sql"));
        baton.sql
                .sql("update difference set bill_from = null, bill_to = null; "
                        + migration.substring(migration.indexOf("update")))
                .update();

        assertThat(difference.get().path("billFrom").asText()).isEqualTo("2026-01-07");
        admin.post("/differences/" + difference.get().path("id").asText() + "/settlements", json("reason", "另一个应用"))
                .ok();
    }
}
