package dev.baton.desk.golive;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import dev.baton.support.BatonTest;
import dev.baton.support.TestOrder;
import dev.baton.support.TestPrint;
import java.time.Duration;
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

    @Test
    void aCampusNeedsARiderOfItsOwn() {
        town.useDefaults();
        town.change(rider, "enabled", false);
        town.change(otherRider, "accountBlocked", true);

        assertThat(open(town.campus)).containsExactly("COURIERS");
    }

    @Test
    void aPrinterThatHasGoneOfflineSinceIsNotReady() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        shop.report(shop.test("p").ok().text("taskId"), "CONFIRM").ok();

        TestPrint.registered(baton, shop, "p").after(Duration.ofMinutes(11));

        assertThat(open(shop.id() + "/p")).containsExactly("PRINTER_TEST");
        shop.install("p", json("enabled", false));
    }

    @Test
    void norIsOneThatCannotGiveTheProofThatItIsSetTo() {
        try (var printer = new StandInPrinter()) {
            printer.be(StandInPrinter.Behaviour.KNOWS_NO_PROCESS_ID);
            Shop shop = town.openShop().install("p", printer.settings());
            String test = shop.test("p").ok().text("taskId");
            await().atMost(Duration.ofSeconds(40)).until(() -> shop.task(test).text("proof"), "PAPER_SENSOR"::equals);
            assertThat(open(shop.id() + "/p")).containsExactly("PRINTER_TEST");

            shop.install("p", json("proof", "PAPER_SENSOR"));

            await().until(() -> open(shop.id() + "/p").isEmpty());
            shop.install("p", json("enabled", false));
        }
    }
}
