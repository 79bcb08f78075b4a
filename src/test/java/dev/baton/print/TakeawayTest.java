package dev.baton.print;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class TakeawayTest extends BatonTest {

    private final Shop shop = town.openShop()
            .install("kitchen", json("driver", "PULL", "cancelSlips", false))
            .install("counter", json("driver", "PULL", "columns", 48));
    private final Town.Person merchant = new Town.Person(shop.id(), shop.client());

    private Reply register(TestErrand order, String printerId) {
        return shop.client().post("/print-tasks", json("orderNo", order.no, "printerId", printerId));
    }

    @Test
    void paymentRegistersOneTicketForEachPrinterAndTheMerchantIsPaidForTheGoods() {
        TestErrand order = town.placedBy(shop, town.takeaway(shop).put("tipFen", 100));
        assertRefused(register(order, "kitchen"), 409, "OUT_OF_ORDER");

        atOnce(5, () -> order.pay().ok());

        assertThat(TestOrder.texts(shop.tasksOf(order.no), "printerId"))
                .containsExactlyInAnyOrder("kitchen", "counter");
        assertDuplicate(register(order, "kitchen"), "PENDING");
        assertRefused(shop.register(order.no, "kitchen"), 422, "REQUEST_CONFLICT");
        assertThat(shop.pull("kitchen").text("text"))
                .contains(order.no, "12号楼", "￥31.50")
                .doesNotContain("1380", "A-17");
        assertThat(order.viewAs(merchant).ok().body().toString()).contains("豆浆").doesNotContain("13800001234", "A-17");
        order.reach("COMPLETED");
        assertThat(order.entriesOf(merchant)).containsExactly("GOODS 2750");
        assertThat(order.entriesOf(rider)).containsExactly("EARNING 340");
        assertThat(order.noticesTo(merchant)).containsExactly("errand.paid");
    }

    @Test
    void aCancellationEndsUnsentTicketsOnly() {
        TestErrand order = town.placedBy(shop, town.takeaway(shop)).reach("PAID");
        String sent = shop.pull("kitchen").text("taskId");

        assertApplied(order.send(merchant, "CANCEL"), "CANCELLED");

        assertThat(shop.pull("counter").status()).isEqualTo(204);
        assertThat(TestOrder.texts(shop.tasksOf(order.no), "status"))
                .containsExactlyInAnyOrder("PENDING", "NOT_PRINTED");
        assertApplied(shop.report(sent, "CONFIRM"), "CONFIRMED");
        shop.install("new", json("driver", "PULL"));
        assertRefused(register(order, "new"), 409, "OUT_OF_ORDER");
        assertThat(order.refunds()).containsExactly("3050 PENDING");
    }

    @Test
    void aCancelledOrdersTicketIsNotReprinted() {
        TestErrand order = town.placedBy(shop, town.takeaway(shop)).reach("PAID");
        String ticket = merchant.get("/print-tasks").text("items/0/taskId");
        order.send(merchant, "CANCEL").ok();

        assertRefused(admin.post("/print-tasks/" + ticket + "/reprints", json("reason", "没出纸")), 409, "OUT_OF_ORDER");
    }

    @Test
    void theQuoteIsWhatTheOrderCosts() {
        assertThat(shop.client().post("/quotes", town.takeaway(shop)).number("amountFen"))
                .isEqualTo(town.placedBy(shop, town.takeaway(shop)).view().number("amountFen"));
    }

    @Test
    void aTicketPrintedAfterACorrectionShowsIt() {
        TestErrand order = town.placedBy(shop, town.takeaway(shop)).reach("PAID");
        order.send(dispatcher, "CORRECT", "buildingId", "15", "reason", "填错了").ok();
        assertThat(shop.pull("kitchen").text("text")).contains("15号楼");
    }

    @Test
    void onlyThatMerchantOrAnAdminPlacesOrCancelsOne() {
        Shop other = town.openShop();
        assertRefused(customer.client().post("/errands", town.takeaway(shop)), 403, "FORBIDDEN");
        assertRefused(other.client().post("/errands", town.takeaway(shop)), 403, "FORBIDDEN");
        assertInvalid(shop.client().post("/errands", town.takeaway(shop).without("items")), "items");
        assertInvalid(shop.client().post("/errands", town.takeaway(shop).without("customerId")), "customerId");
        assertInvalid(shop.client().post("/errands", town.takeaway(shop).put("goodsFen", 1)), "goodsFen");
        assertInvalid(admin.post("/errands", town.takeaway(shop).put("merchantId", "nobody")), "merchantId");
        assertInvalid(admin.post("/errands", town.takeaway(shop).without("merchantId")), "merchantId");

        var order = new TestErrand(
                town, admin.post("/errands", town.takeaway(shop)).ok().text("orderNo"));

        assertRefused(order.send(new Town.Person(other.id(), other.client()), "CANCEL"), 404, "NOT_FOUND");
        assertThat(TestOrder.texts(shop.client().all("/errands"), "orderNo")).containsExactly(order.no);
        assertThat(other.client().all("/errands")).isEmpty();
    }

    @Test
    void aReprintThatRacesACancellationIsRefusedOrWithdrawn() {
        Shop kitchen = town.openShop().install("p", json("driver", "PULL", "cancelSlips", false));
        for (int race = 0; race < 20; race++) {
            TestErrand order = town.placedBy(kitchen, town.takeaway(kitchen)).reach("PAID");
            String original = kitchen.pull("p").text("taskId");

            Concurrently.run(List.<Supplier<Reply>>of(
                    () -> order.send(customer, "CANCEL").ok(),
                    () -> dispatcher.client().post("/print-tasks/" + original + "/reprints", json("reason", "湿了"))));

            assertThat(kitchen.pull("p").status()).as("race %s", race).isEqualTo(204);
        }
    }
}
