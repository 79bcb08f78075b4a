package dev.baton.parties.campus;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import java.util.List;
import org.junit.jupiter.api.Test;

class SwitchingOffTest extends BatonTest {
    @Test
    void aCampusThatIsOffFinishesItsOrdersAndTakesNoMore() {
        TestErrand underWay = town.errandAt("PAID");
        town.setTerms("enabled", false);

        assertInvalid(customer.client().post("/errands", town.errand()), "campusId");
        assertInvalid(customer.client().post("/quotes", town.errand()), "campusId");
        assertThat(underWay.reach("COMPLETED").status()).isEqualTo("COMPLETED");
        assertThat(TestOrder.texts(admin.get("/go-live").list("items"), "subject"))
                .doesNotContain(town.campus);
    }

    @Test
    void soDoesABuilding() {
        TestErrand underWay = town.errandAt("PICKED");
        town.setTerms(
                "buildings",
                List.of(json("id", "12", "name", "12号楼", "enabled", false), json("id", "15", "name", "15号楼")));

        assertInvalid(customer.client().post("/errands", town.errand()), "buildingId");
        assertApplied(customer.client().post("/errands", town.errand().put("buildingId", "15")), "CREATED");
        assertApplied(underWay.deliver(rider), "DELIVERED");
    }

    @Test
    void aMerchantWhoIsOffCannotOpenAgain() {
        Shop shop = town.openShop().change("enabled", false);
        shop.client().put("/merchants/me/presence", json("open", true)).ok();

        assertThat(shop.client().post("/errands", town.takeaway(shop)).outcome())
                .isEqualTo("MERCHANT_CLOSED");
        assertApplied(shop.change("enabled", true).client().post("/errands", town.takeaway(shop)), "CREATED");
    }

    @Test
    void aFieldIsEmptiedOnlyByName() {
        Shop shop = town.openShop()
                .change("phone", "13800005001")
                .install("p", json("driver", "ESCPOS", "host", "127.0.0.1"));
        String merchant = "/merchants/" + shop.id();

        assertThat(admin.put(merchant, json("phone", null)).text("phone")).isEqualTo("13800005001");
        assertThat(admin.put(merchant, json("clear", List.of(" Phone"))).ok().text("phone"))
                .isEmpty();
        assertThat(admin.put("/couriers/" + rider.id(), json("kind", "DRIVER", "clear", List.of("campusId")))
                        .ok()
                        .text("campusId"))
                .isEmpty();
        assertInvalid(admin.put(merchant, json("clear", List.of("name"))), "clear");
        assertInvalid(admin.put(merchant, json("clear", List.of("phone"), "phone", "13800005002")), "phone");
        assertInvalid(admin.put(merchant + "/printers/p", json("clear", List.of("host"))), "host");
        assertThat(admin.put(merchant + "/printers/p", json("driver", "PULL", "clear", List.of("host")))
                        .ok()
                        .text("host"))
                .isEmpty();
    }
}
