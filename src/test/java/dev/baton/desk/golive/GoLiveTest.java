package dev.baton.desk.golive;

import static dev.baton.sample.drill.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.drill.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestOrder;
import java.util.List;
import org.junit.jupiter.api.Test;

class GoLiveTest extends BatonTest {

    private List<String> open(String subject) {
        return TestOrder.texts(
                admin.get("/go-live").ok().list("items").stream()
                        .filter(item -> item.path("subject").asText().equals(subject)
                                && !item.path("ok").asBoolean())
                        .toList(),
                "check");
    }

    @Test
    void aCampusIsReadyWhenItsProtectionsAreOn() {
        assertThat(open(town.campus))
                .containsExactly("DELIVERY_PROOF", "RIDER_MAY_SETTLE", "EARNINGS_HOLD", "CANCEL_FEE", "UNTAKEN_ALERT");

        town.setTerms(
                "deliveryProof",
                "CODE",
                "riderMaySettle",
                false,
                "holdEarningsSeconds",
                60,
                "cancelFeeFen",
                100,
                "askAfterSeconds",
                60);

        assertThat(open(town.campus)).isEmpty();
        assertRefused(dispatcher.get("/go-live"), 403, "FORBIDDEN");
    }

    @Test
    void aPrinterIsReadyWhenATestHasComeOut() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        String test = shop.test("p").ok().text("taskId");
        assertThat(open(shop.id() + "/p")).containsExactly("PRINTER_TEST");

        shop.report(test, "CONFIRM").ok();

        assertThat(open(shop.id() + "/p")).isEmpty();
        assertThat(open("")).contains("WECHAT_LICENCE");
    }
}
