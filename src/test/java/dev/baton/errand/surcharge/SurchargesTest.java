package dev.baton.errand.surcharge;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Tables;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SurchargesTest extends BatonTest {

    private static final String ROUTE = "/surcharge-table";

    /** The table is the whole Baton's, so each row names this test's campus. */
    private String tableOf(String inputs, String... rows) {
        return Tables.surcharges(
                "campusId|" + inputs,
                Stream.of(rows).map(row -> "'" + town.campus + "'|" + row).toArray(String[]::new));
    }

    private Reply publish(String inputs, String... rows) {
        return admin.put(ROUTE, json("xml", tableOf(inputs, rows)));
    }

    private Reply quote(ObjectNode body) {
        return customer.client().post("/quotes", body).ok();
    }

    @AfterEach
    void publishNone() {
        admin.put(ROUTE, json("xml", admin.get(ROUTE + "?version=0").text("xml")))
                .ok();
    }

    @Test
    void theQuoteAndTheOrderShowTheSameLinesAndTheOrderKeepsThem() {
        publish(
                        "size|buildingId|condition|customerId",
                        "'LARGE'||||'大件'|300",
                        "|'12'||'" + customer.id() + "'|'较远'|100",
                        "||'RAIN'||'雨天'|200")
                .ok();
        dispatcher
                .client()
                .put("/campuses/" + town.campus, json("condition", " ｒain"))
                .ok();
        ObjectNode body = town.errand().put("size", "large").put("buildingId", "12号楼");

        Reply quote = quote(body);
        TestErrand order = town.placed(body.put("expectedAmountFen", quote.number("amountFen")));
        dispatcher
                .client()
                .put("/campuses/" + town.campus, json("clear", List.of("condition")))
                .ok();

        assertThat(quote.body().path("surcharges").toString())
                .isEqualTo(
                        "[{\"label\":\"大件\",\"amountFen\":300},{\"label\":\"较远\",\"amountFen\":100},{\"label\":\"雨天\",\"amountFen\":200}]")
                .isEqualTo(order.view().body().path("surcharges").toString());
        assertThat(List.of(
                        quote.number("feeFen"),
                        order.view().number("feeFen"),
                        quote(body).number("feeFen")))
                .containsExactly(900L, 900L, 700L);
        assertRefused(customer.client().post("/errands", body), 409, "PRICE_CHANGED");
        order.reach("COMPLETED");
        assertThat(rider.balance()).isEqualTo(720);
        assertAuditIsContent(List.of(order));
    }

    @Test
    void aBookingIsPricedByItsOwnHourAndCannotBeMovedToADearerOne() {
        publish("hour", ">=22|'夜间'|150").ok();
        ZonedDateTime tomorrow =
                TestBaton.CLOCK.instant().atZone(ZoneId.of("Asia/Shanghai")).plusDays(1);
        IntFunction<String> at = hour -> tomorrow.withHour(hour).toInstant().toString();
        TestErrand noon =
                town.placed(town.errand().put("appointmentAt", at.apply(12))).reach("PAID");
        TestErrand night =
                town.placed(town.errand().put("appointmentAt", at.apply(22))).reach("PAID");

        assertThat(List.of(noon.view().number("feeFen"), night.view().number("feeFen")))
                .containsExactly(300L, 450L);
        assertRefused(noon.send(customer, "RESCHEDULE", "appointmentAt", at.apply(23)), 409, "PRICE_CHANGED");
        assertApplied(noon.send(customer, "RESCHEDULE", "appointmentAt", at.apply(13)), "PAID");
        assertApplied(night.send(customer, "RESCHEDULE", "appointmentAt", at.apply(12)), "PAID");
        assertApplied(night.send(customer, "RESCHEDULE", "appointmentAt", at.apply(23)), "PAID");
    }

    @Test
    void versionsAreKeptWithWhoAndWhenAndNobodyOverwritesAColleague() {
        long before = admin.get(ROUTE).number("version");
        ObjectNode mine = json("xml", tableOf("condition", "'FOG'|'大雾'|100"), "basedOn", before);

        assertThat(atOnce(3, () -> admin.put(ROUTE, mine).ok()))
                .extracting(reply -> reply.number("version"))
                .containsOnly(before + 1);
        assertRefused(
                admin.put(ROUTE, json("xml", tableOf("hour", "1|'A'|1"), "basedOn", before)), 412, "CHANGED_MEANWHILE");
        assertThat(dispatcher.get(ROUTE).text("conditions/0")).isEqualTo("FOG");
        JsonNode newest = admin.get(ROUTE + "/versions").list("items").get(0);
        assertThat(newest.path("version").asLong()).isEqualTo(before + 1);
        assertThat(newest.path("publishedBy").asText()).isNotBlank();
        assertThat(Instant.parse(newest.path("publishedAt").asText()))
                .isCloseTo(TestBaton.CLOCK.instant(), within(1, ChronoUnit.MINUTES));
        assertRefused(admin.get(ROUTE + "?version=999999"), 404, "NOT_FOUND");
    }

    @Test
    void aTrialOrAWrongTableChangesNoPrice() {
        TestErrand order = town.placed();
        Reply trial = admin.post(
                        ROUTE + "/trials",
                        json(
                                "xml",
                                tableOf("condition|weekday", "'RAIN'||'雨天'|200", "|7|'周日'|50"),
                                "sample",
                                json(
                                        "campusId",
                                        town.campus,
                                        "parcelCount",
                                        1,
                                        "hour",
                                        9,
                                        "weekday",
                                        7,
                                        "condition",
                                        "rain")))
                .ok();
        Reply byName = admin.post(
                        ROUTE + "/trials",
                        json(
                                "xml",
                                "<?xml version='1.0' encoding='GBK'?>"
                                        + tableOf("buildingId", "'12'|'较远'|100", "'15号楼'|'更远'|200"),
                                "sample",
                                json(
                                        "campusId",
                                        town.campus,
                                        "buildingId",
                                        "12号楼",
                                        "parcelCount",
                                        1,
                                        "hour",
                                        9,
                                        "weekday",
                                        7)))
                .ok();
        assertThat(byName.text("surcharges/0/label") + byName.body().path("unknown"))
                .isEqualTo("较远[\"15号楼\"]");
        Reply wrong = admin.with("Accept-Language", "en")
                .put(ROUTE, json("xml", tableOf("size", "|'A'|100", "'HUGE'|'B'|100")));

        assertThat(TestOrder.texts(trial.list("surcharges"), "label")).containsExactly("雨天", "周日");
        assertThat(List.of(trial.text("recent/0/orderNo"), trial.text("recent/0/surcharges/0/label")))
                .containsExactly(order.no, "雨天");
        assertRefused(wrong, 400, "INVALID_REQUEST");
        assertThat(wrong.text("detail")).startsWith("Row 2: size");
        assertThat(quote(town.errand()).number("feeFen")).isEqualTo(300);
    }

    @Test
    void aDispatcherSetsOnlyTheConditionOfTheirOwnCampus() {
        Client local = town.campusDispatcher("a long password 1").client();

        assertThat(local.put("/campuses/" + town.campus, json("condition", "SNOW"))
                        .ok()
                        .text("condition"))
                .isEqualTo("SNOW");
        assertRefused(
                local.put("/campuses/" + town.campus, json("condition", "SNOW", "baseFeeFen", 1)), 403, "FORBIDDEN");
        assertRefused(local.put("/campuses/" + new Town(baton).campus, json("condition", "SNOW")), 403, "FORBIDDEN");
        assertRefused(local.put("/campuses/none", json("condition", "SNOW")), 404, "NOT_FOUND");
        assertRefused(local.put(ROUTE, json("xml", tableOf("hour"))), 403, "FORBIDDEN");
        assertInvalid(local.put("/campuses/" + town.campus, json("condition", "\"RAIN\"")), "condition");
    }
}
