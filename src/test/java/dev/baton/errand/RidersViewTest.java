package dev.baton.errand;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What a rider is told before and at the pick-up. */
class RidersViewTest extends BatonTest {
    @Test
    void thePoolCardSaysWhereAndByWhen() {
        Instant appointment =
                TestBaton.CLOCK.instant().plus(Duration.ofHours(5)).truncatedTo(ChronoUnit.SECONDS);
        town.errandAt("PAID")
                .send(customer, "RESCHEDULE", "appointmentAt", appointment.toString())
                .ok();

        Reply pool = rider.get("/pool");

        assertThat(pool.text("items/0/pickupPoint")).isEqualTo("东门快递驿站");
        assertThat(OffsetDateTime.parse(pool.text("items/0/pickUpBy")).toInstant())
                .isEqualTo(appointment.plus(Duration.ofMinutes(30)));
    }

    @Test
    void acceptedErrandsAreGroupedByWhereTheyAreFetched() {
        Shop shop = town.openShop();
        List<String> parcels = Stream.of("东门 A 柜", "东门ａ柜")
                .map(point ->
                        town.placed(town.errand().put("pickupPoint", point)).reach("ACCEPTED").no)
                .toList();
        String meal = town.placedBy(shop, town.takeaway(shop)).reach("ACCEPTED").no;
        town.errandAt("PICKED");

        assertThat(rider.get("/pickup-groups").list("items"))
                .containsExactly(
                        json("pickupPoint", "东门 A 柜", "orderNos", parcels),
                        json("merchantId", shop.id(), "pickupPoint", "东门快递驿站", "orderNos", List.of(meal)));
    }

    @Test
    void theRiderIsToldWhenThereIsNoCodeToCheck() {
        TestErrand order = town.placed(town.errand().put("pickupCode", " ")).reach("ACCEPTED");

        assertThat(order.viewAs(rider).text("hasPickupCode")).isEqualTo("false");
        assertThat(order.send(rider.inEnglish(), "PICKUP", "parcelCount", 1)
                        .ok()
                        .text("detail"))
                .contains("no pickup code to check");
    }

    @Test
    void aRiderIsNotAskedToKeepAParcelForMoreThanThreeDays() {
        TestErrand order = town.errandAt("PICKED");

        assertInvalid(order.reschedule(Duration.ofHours(73)), "appointmentAt");
        assertApplied(order.reschedule(Duration.ofHours(71)), "PICKED");
    }
}
