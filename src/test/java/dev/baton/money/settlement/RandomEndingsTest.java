package dev.baton.money.settlement;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Random tips, prices, refunds and decisions on real orders. What each dialog foretold must be what happens. */
class RandomEndingsTest extends BatonTest {
    private final Random random = new Random(12);
    private final Shop shop = town.openShop();

    @Test
    void theSharesAddUpAndAreWhatThePreviewSaid() {
        town.setTerms("cancelFeeFen", 200, "holdEarningsSeconds", 60);
        // Enough that no liability leaves the rider in debt, and so without purchases.
        town.adjust("COURIER", rider.id(), 1_000_000).ok();
        List<TestErrand> orders = Stream.generate(this::play).limit(30).toList();

        for (TestErrand order : orders) {
            long paid = order.money().list("payments").stream()
                    .mapToLong(payment -> payment.path("amountFen").asLong())
                    .sum();
            long refunded = order.money().list("refunds").stream()
                    .mapToLong(refund -> refund.path("amountFen").asLong())
                    .sum();
            assertThat(order.shares())
                    .map(Long::valueOf)
                    .containsExactly(
                            refunded + order.standingIn("CUSTOMER:" + customer.id()),
                            order.standingIn("COURIER:" + rider.id()),
                            order.standingIn("MERCHANT:" + shop.id()),
                            order.standingIn("PLATFORM"));
            assertThat(order.shares().stream().mapToLong(fen -> fen).sum()).isEqualTo(paid);
            assertThat(order.standingIn("HELD")).isZero();
        }
        assertThat(orders).map(TestOrder::status).contains("COMPLETED", "CANCELLED", "FAILED");
        assertAuditIsContent(orders);
    }

    private TestErrand play() {
        boolean takeaway = random.nextBoolean();
        TestErrand order =
                takeaway ? town.placedBy(shop, town.takeaway(shop)).reach("ACCEPTED") : town.purchaseAt("ACCEPTED");
        meddle(order, takeaway);
        if (random.nextInt(4) == 0) {
            order.send(takeaway ? customer : dispatcher, "CANCEL").ok();
            return order;
        }
        (takeaway ? order.pickUp(rider) : order.pickUpGoods(700 + random.nextInt(600))).ok();
        if (order.charges().stream().anyMatch(charge -> charge.matches("GOODS.*DUE")) && random.nextBoolean()) {
            order.payCharge().ok();
        }
        meddle(order, takeaway);
        boolean failing = random.nextBoolean();
        (failing ? order.report("LOST") : order.reach("COMPLETED").complain()).ok();
        decide(order, takeaway, failing);
        if (order.file().number("owedFen") > 0) {
            order.forgive().ok();
        }
        return order;
    }

    private void meddle(TestErrand order, boolean takeaway) {
        if (random.nextBoolean()) {
            order.tip(1 + random.nextInt(500)).ok();
            if (random.nextBoolean()) {
                order.payCharge().ok();
            }
        }
        if (random.nextBoolean()) {
            order.refund(dispatcher, 1 + random.nextInt(400), liable(takeaway)).ok();
        }
    }

    private void decide(TestErrand order, boolean takeaway, boolean failing) {
        int refundable = (int) dispatcher.get("/desk/orders/" + order.no).number("refundableFen");
        ObjectNode ruling = json(
                "refundFen",
                random.nextInt(refundable + 1),
                "compensationFen",
                random.nextInt(300),
                "courierFen",
                failing ? random.nextInt(1500) : 0,
                "merchantFen",
                failing && takeaway ? random.nextInt(3000) : 0,
                "liable",
                liable(takeaway),
                "exceedShare",
                random.nextBoolean());
        String query = ruling.propertyStream()
                .map(field -> field.getKey() + "=" + field.getValue().asText())
                .collect(Collectors.joining("&"));
        Reply preview = dispatcher
                .get("/orders/" + order.no + "/settlement-preview?failing=" + failing + "&" + query)
                .ok();

        dispatcher
                .client()
                .post(
                        "/desk/tasks/" + order.taskId() + "/decisions",
                        ruling.put("outcome", failing ? "FAIL" : "UPHOLD").put("reason", "r"))
                .ok();

        assertThat(order.money().body().path("shares")).isEqualTo(preview.body().path("shares"));
    }

    private String liable(boolean takeaway) {
        return List.of("PLATFORM", "COURIER", "MERCHANT").get(random.nextInt(takeaway ? 3 : 2));
    }
}
