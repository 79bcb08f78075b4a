package dev.baton.desk.golive;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Pictures;
import dev.baton.support.TestErrand;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a campus and a tariff that were set up with prices alone. */
class SafeDefaultsTest extends BatonTest {
    private final JsonNode defaults = admin.get("/defaults").ok().body();

    private static ObjectNode prices() {
        return json(
                "name",
                Town.unique("新校区"),
                "buildings",
                List.of(json("id", "12", "name", "12号楼")),
                "baseFeeFen",
                300,
                "perExtraParcelFen",
                100,
                "commissionBps",
                2000);
    }

    private JsonNode firstTariff() {
        baton.sql.sql("delete from ride_tariff").update();
        town.setTariff("baseFeeFen", 3900, "includedMeters", 10_000, "perKmFen", 400, "commissionBps", 2000);
        return admin.get("/ride-tariff").body();
    }

    @Test
    void aFirstPutGetsEveryProtection() {
        assertThat(admin.put("/campuses/" + Town.unique("new"), prices()).body().properties())
                .containsAll(json(
                                "deliveryProof",
                                "CODE_OR_PHOTO",
                                "riderMaySettle",
                                false,
                                "holdEarningsSeconds",
                                259_200,
                                "cancelFeeFen",
                                200,
                                "freeCancelSeconds",
                                120,
                                "askAfterSeconds",
                                300)
                        .properties())
                .containsAll(defaults.path("campus").properties());
        assertThat(firstTariff().properties())
                .containsAll(json(
                                "arriveWithinMeters",
                                1000,
                                "freeWaitSeconds",
                                600,
                                "cancelFeeFen",
                                2000,
                                "reviewAboveMeters",
                                3000,
                                "reviewExtrasAboveFen",
                                5000,
                                "maxUnpaid",
                                1,
                                "holdEarningsSeconds",
                                259_200,
                                "askAfterSeconds",
                                180)
                        .properties())
                .containsAll(defaults.path("tariff").properties());
        assertThat(admin.put("/merchants/" + town.openShop().id() + "/printers/p", json("driver", "PULL"))
                        .text("cancelSlips"))
                .isEqualTo("true");
    }

    @Test
    void whatAnAdminHasSwitchedOffStaysOff() {
        String path = "/campuses/" + Town.unique("new");
        admin.put(path, prices().put("deliveryProof", "NONE")).ok();

        Reply renamed = admin.put(path, json("name", Town.unique("改名")));

        assertThat(renamed.text("deliveryProof") + " " + renamed.text("holdEarningsSeconds"))
                .isEqualTo("NONE 259200");
    }

    @ParameterizedTest
    @CsvSource({"campus, mishaps.md", "tariff, fares.md"})
    void theDocsStateTheServersDefaults(String record, String page) throws IOException {
        String text = Files.readString(Path.of("docs", page));
        assertThat(defaults.path(record).properties())
                .filteredOn(field -> !List.of("bands", "perWaitMinuteFen").contains(field.getKey()))
                .isNotEmpty()
                .allSatisfy(field -> assertThat(text)
                        .contains("| `%s` | `%s`"
                                .formatted(field.getKey(), field.getValue().asText())));
    }

    @Test
    void aRiderCannotRunOffWithAPrepaidPurchase() {
        town.useDefaults();
        TestErrand order = town.placed(town.errand().put("type", "BUY").put("goodsFen", 300_000))
                .reach("PICKED");

        assertRefused(order.deliver(rider), 422, "PROOF_MISSING");
        order.deliverWith(
                        "photoId",
                        order.addPhoto(rider, Pictures.jpeg(400, 300)).text("photoId"))
                .ok();
        assertRefused(order.send(rider, "SETTLE"), 403, "FORBIDDEN");
        order.after(Duration.ofHours(2));

        assertThat(order.status() + " " + rider.wallet() + " " + rider.held()).isEqualTo("COMPLETED 0 + 0 300240");
        assertRefused(rider.withdraw(1), 422, "INSUFFICIENT_BALANCE");
    }

    @Test
    void anInflatedFareWaitsForADispatcher() {
        firstTariff();
        Town.Person driver = town.hireDriver(100);
        TestRide ride = town.hailed().reach("IN_SERVICE", driver);

        assertApplied(ride.send(driver, "FINISH", "distanceMeters", 2_000_000, "extrasFen", 1_000_000), "IN_REVIEW");

        assertThat(ride.viewAs(customer).text("payable")).isEqualTo("false");
        assertThat(ride.taskKinds()).containsExactly("FARE_REVIEW");
    }

    @Test
    void aNoShowTakesTenMinutes() {
        firstTariff();
        Town.Person driver = town.hireDriver(100);
        TestRide ride = town.hailed().reach("AWAIT_CAR", driver);
        ride.arrive(driver).ok();

        assertRefused(ride.send(driver, "NO_SHOW"), 409, "OUT_OF_ORDER");
        ride.after(Duration.ofMinutes(10));
        assertApplied(ride.send(driver, "NO_SHOW"), "CANCELLED");
    }
}
