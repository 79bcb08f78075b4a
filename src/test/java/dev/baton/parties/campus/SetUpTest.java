package dev.baton.parties.campus;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SetUpTest extends BatonTest {

    @Test
    void aPutKeepsWhatItOmits() {
        admin.put("/campuses/" + town.campus.toUpperCase(Locale.ROOT), json("baseFeeFen", 500))
                .ok();
        Reply campus = customer.get("/campuses/" + town.campus);
        assertThat(List.of(campus.text("id"), campus.text("baseFeeFen"), campus.text("commissionBps")))
                .containsExactly(town.campus, "500", "2000");
        assertThat(campus.list("buildings")).hasSize(3);

        town.change(rider, "accountBlocked", true);
        town.change(rider, "name", "改名");
        Reply courier = admin.get("/couriers/" + rider.id());
        assertThat(Stream.of("name", "accountBlocked", "online", "capacity", "campusId")
                        .map(courier::text))
                .containsExactly("改名", "true", "true", "10", town.campus);
    }

    @Test
    void aFirstPutNeedsItsFieldsAndAnIdKeepsItsZeros() {
        assertInvalid(admin.put("/campuses/" + Town.unique("new"), json("name", "西校区")), "buildings");
        assertInvalid(admin.put("/couriers/0071", json("name", "x", "kind", "DRIVER", "approved", true)), "phone");
        Reply driver = admin.put(
                "/couriers/0071", json("name", "x", "phone", "13800000071", "kind", "DRIVER", "approved", true));
        assertThat(List.of(driver.text("id"), driver.text("capacity"))).containsExactly("0071", "1");
        assertThat(TestOrder.texts(dispatcher.client().all("/couriers"), "id")).contains("0071");
    }

    @Test
    void badSetUpIsNamed() {
        String campus = "/campuses/" + town.campus;
        assertInvalid(admin.put(campus, json("commissionBps", 10_001)), "commissionBps");
        assertInvalid(
                admin.put(
                        campus, json("buildings", List.of(json("id", "a", "name", "x"), json("id", "Ａ", "name", "y")))),
                "buildings");
        assertInvalid(admin.put(campus, json("buildings", List.of(json("id", "1")))), "buildings[0].name");
        assertInvalid(admin.put(campus, "{\"buildings\":[null]}"), "buildings[0]");
        assertInvalid(admin.put("/campuses/a%20b", json()), "id");
        assertInvalid(admin.put("/couriers/" + rider.id(), json("campusId", "nowhere")), "campusId");
        assertRefused(rider.get("/couriers/" + otherRider.id()), 404, "NOT_FOUND");
        assertRefused(
                town.person("COURIER").client().put("/couriers/me/presence", json("online", true)),
                403,
                "COURIER_UNKNOWN");
    }

    @Test
    void firstPutsAtOnceAllSucceed() {
        String path = "/couriers/" + Town.unique("twin");
        List<Reply> replies = atOnce(
                8, () -> admin.put(path, json("name", "x", "phone", "13800000000", "kind", "RIDER", "approved", true)));
        assertThat(replies).extracting(Reply::status).containsOnly(200);
    }

    @Test
    void anOrderKeepsItsBuildingWhenTheCampusDropsIt() {
        TestErrand order = town.errandAt("PICKED");
        admin.put("/campuses/" + town.campus, json("buildings", List.of(json("id", "1", "name", "1号楼"))))
                .ok();
        assertApplied(order.deliver(rider), "DELIVERED");
    }
}
