package dev.baton.shop;

import static dev.baton.sample.client.Client.json;
import static dev.baton.support.TestMenu.item;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestMenu;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** A customer's order from a shop's menu. */
class MealsTest extends BatonTest {
    private static final ZoneOffset CHINA = ZoneOffset.ofHours(8);
    private static final List<Integer> EVERY_DAY = List.of(1, 2, 3, 4, 5, 6, 7);

    private final TestMenu menu = TestMenu.open(town);
    private final Shop shop = menu.shop();

    private static OffsetDateTime now() {
        return TestBaton.CLOCK.instant().atOffset(CHINA);
    }

    private static OffsetDateTime tomorrowAt(String time) {
        return now().toLocalDate().plusDays(1).atTime(LocalTime.parse(time)).atOffset(CHINA);
    }

    private static void goTo(OffsetDateTime time) {
        TestBaton.CLOCK.advance(Duration.between(now(), time));
    }

    private Reply book(OffsetDateTime time, ObjectNode... items) {
        return customer.client().post("/errands", menu.cart(items).put("appointmentAt", time.toString()));
    }

    private int milkLeft() {
        return menu.dish("milk").path("left").asInt();
    }

    @Test
    void aMealIsPricedPrintedDeliveredAndPaidOutAsItWasPlaced() {
        shop.change("commissionBps", 1000).install("p", json("driver", "PULL"));
        ObjectNode cart = menu.cart(
                        item("noodles", 2, "large", "egg").put("priceFen", 1).put("name", "龙虾"), item("milk", 1))
                .put("note", "不要香菜")
                .put("goodsFen", 1)
                .put("pickupPoint", "别处");
        assertThat(customer.client().post("/quotes", cart).ok().number("amountFen"))
                .isEqualTo(3700);
        TestErrand meal = town.placed(cart.put("expectedAmountFen", 3700));

        menu.put("noodles", "name", "新名字", "priceFen", 9900, "options", List.of())
                .ok();
        shop.client().send("DELETE", menu.path() + "/dishes/milk", HttpRequest.BodyPublishers.noBody());
        meal.reach("PAID");

        assertThat(shop.pull("p").text("text")).contains("牛肉面", "+ 大份、加蛋", "31.00", "豆浆", "不要香菜");
        assertThat(meal.viewAs(menu.merchant()).text("note")).isEqualTo("不要香菜");
        assertThat(rider.get("/pool").list("items")).singleElement().satisfies(offer -> {
            assertThat(offer.path("pickupPoint").asText()).isEqualTo("二食堂面馆（一楼）");
            assertThat(offer.path("meal").asBoolean()).isTrue();
        });
        meal.reach("COMPLETED");
        assertThat(menu.merchant().balance()).isEqualTo(3400 - 340);
        assertAuditIsContent(List.of(meal));
    }

    @Test
    void aCustomerNeverSetsAPrice() {
        ObjectNode own = json("name", "龙虾", "quantity", 1, "priceFen", 1);

        assertRefused(menu.order(own), 403, "FORBIDDEN");
        assertInvalid(menu.order(item("milk", 1), own), "items[1].dishId");
        TestMenu.open(town).put("cheap", "name", "水", "priceFen", 1).ok();
        assertInvalid(menu.order(item("cheap", 1)), "items[0].dishId");
    }

    @Test
    void aChangedPriceAMinimumAndAnotherCampusAreRefused() {
        menu.put("milk", "priceFen", 350).ok();
        assertRefused(
                customer.client().post("/errands", menu.cart(item("milk", 1)).put("expectedAmountFen", 600)),
                409,
                "PRICE_CHANGED");

        shop.change("minOrderFen", 700);
        assertRefused(
                customer.client().post("/errands", menu.cart(item("milk", 1)).put("tipFen", 500)),
                422,
                "BELOW_MINIMUM");

        assertInvalid(
                customer.client().post("/errands", menu.cart(item("milk", 2)).put("campusId", new Town(baton).campus)),
                "campusId");
        assertThat(customer.get("/orders").list("items")).isEmpty();
    }

    @Test
    void theLastPortionsAreSoldOnceWhateverTheRace() {
        menu.put("milk", "dailyStock", 5).ok();
        menu.put("noodles", "dailyStock", 50).ok();
        var turn = new AtomicInteger();

        List<Reply> replies = atOnce(
                24,
                () -> turn.incrementAndGet() % 2 == 0
                        ? menu.order(item("milk", 1), item("noodles", 1, "small"))
                        : menu.order(item("noodles", 1, "small"), item("milk", 1)));

        assertThat(outcomes(replies))
                .containsOnly("applied", "SOLD_OUT")
                .filteredOn("applied"::equals)
                .hasSize(5);
        assertThat(menu.dish("milk").path("soldOut").asBoolean()).isTrue();
        assertThat(menu.dish("noodles").path("left").asInt()).isEqualTo(45);
        List<TestErrand> orders = customer.client().all("/orders").stream()
                .map(order -> new TestErrand(town, order.path("orderNo").asText()))
                .toList();
        assertThat(orders).hasSize(5);
        assertAuditIsContent(orders);
    }

    @Test
    void aRetryOfTheOrderThatTookTheLastPortionIsThatOrder() {
        menu.put("milk", "dailyStock", 1).ok();
        Client student = customer.client().withKey("once");

        String no = student.post("/errands", menu.cart(item("milk", 1))).ok().text("orderNo");

        assertThat(student.post("/errands", menu.cart(item("milk", 1))).ok().text("orderNo"))
                .isEqualTo(no);
    }

    @Test
    void portionsComeBackWhenTheirOrderIsCancelledOrNeverPaid() {
        goTo(tomorrowAt("12:00"));
        menu.put("milk", "dailyStock", 6).ok();
        TestErrand unpaid = menu.placed(item("milk", 1));
        TestErrand cancelled = menu.placed(item("milk", 2)).reach("PAID");
        menu.placed(item("milk", 3)).reach("COMPLETED");
        assertRefused(menu.order(item("milk", 1)), 409, "SOLD_OUT");

        atOnce(3, () -> cancelled.send(customer, "CANCEL"));
        assertThat(milkLeft()).isEqualTo(2);
        unpaid.after(Duration.ofHours(1));
        assertThat(milkLeft()).isEqualTo(3);
        assertAuditIsContent(List.of(unpaid, cancelled));
    }

    @Test
    void theSwitchesStopADishAtOnce() {
        menu.put("milk", "soldOut", true).ok();
        menu.put("noodles", "enabled", false).ok();

        assertRefused(menu.order(item("milk", 1)), 409, "SOLD_OUT");
        assertRefused(menu.order(item("noodles", 1, "small")), 409, "SOLD_OUT");
        assertThat(TestOrder.texts(customer.get("/shops/" + shop.id() + "/menu").list("items"), "dishId"))
                .containsExactly("milk");
    }

    @Test
    void stockNumbersSalesAndTakingsBeginAnewWhenTheShopsDayEnds() {
        shop.change("dayEndsAt", "3:00");
        menu.put("milk", "dailyStock", 2).ok();
        goTo(tomorrowAt("23:00"));
        String day = now().toLocalDate().toString();
        menu.placed(item("milk", 1)).reach("COMPLETED");

        goTo(tomorrowAt("02:00"));
        assertThat(menu.placed(item("milk", 1)).reach("COMPLETED").view().number("dayNo"))
                .isEqualTo(2);
        assertThat(milkLeft()).isZero();
        assertThat(List.of(shop.client().get("/takings"), shop.client().get(menu.path() + "/sales")))
                .allSatisfy(days -> assertThat(days.text("items/0/day") + " " + days.number("items/0/goodsFen"))
                        .isEqualTo(day + " 600"));

        TestBaton.CLOCK.advance(Duration.ofHours(1));
        assertThat(menu.placed(item("milk", 2)).reach("PAID").view().number("dayNo"))
                .isEqualTo(1);
        assertThat(shop.client().get("/takings").list("items")).isEmpty();
    }

    @Test
    void aBookedMealIsCheckedAgainstItsOwnTimeAndWaitsForTheOpeningToBeAccepted() {
        shop.change(
                "acceptWithinSeconds", 300, "hours", List.of(json("days", EVERY_DAY, "from", "10:30", "to", "01:00")));
        goTo(tomorrowAt("08:00"));

        Reply closed = menu.order(item("milk", 1));
        assertRefused(closed, 409, "MERCHANT_CLOSED");
        assertThat(closed.text("detail")).contains("10:30");
        assertRefused(book(tomorrowAt("02:00"), item("milk", 1)), 409, "MERCHANT_CLOSED");
        assertRefused(shop.client().post("/errands", town.takeaway(shop)), 409, "MERCHANT_CLOSED");
        var lunch = new TestErrand(
                        town, book(now().plusHours(4), item("milk", 1)).ok().text("orderNo"))
                .reach("PAID");

        lunch.after(Duration.ofMinutes(152));
        assertThat(lunch.status()).isEqualTo("PAID");
        lunch.after(Duration.ofMinutes(5));
        assertThat(lunch.view().text("endReason")).isEqualTo("NOT_ACCEPTED");
    }

    @Test
    void reschedulingGetsRoundNeitherTheHoursNorTheStock() {
        shop.change("hours", List.of(json("days", EVERY_DAY, "from", "10:00", "to", "14:00")));
        menu.put("milk", "dailyStock", 1).ok();
        goTo(tomorrowAt("11:00"));
        TestErrand today = menu.placed(item("milk", 1));
        var booked = new TestErrand(
                        town, book(tomorrowAt("12:00"), item("milk", 1)).ok().text("orderNo"))
                .reach("PAID");

        assertRefused(booked.reschedule(Duration.ofHours(18)), 409, "MERCHANT_CLOSED");
        assertRefused(booked.reschedule(Duration.ofHours(1)), 409, "SOLD_OUT");
        assertThat(booked.events()).doesNotContain("RESCHEDULE");
        today.send(customer, "CANCEL").ok();
        booked.reschedule(Duration.ofHours(1)).ok();
        booked.reschedule(Duration.ofHours(2)).ok();

        assertThat(milkLeft()).isZero();
        assertThat(customer.get("/shops/" + shop.id() + "/menu?appointmentAt="
                                + tomorrowAt("12:00").toInstant())
                        .number("items/1/left"))
                .isEqualTo(1);
        assertAuditIsContent(List.of(booked));
    }

    @Test
    void aPauseEndsByItselfAndAHolidayCloses() {
        goTo(tomorrowAt("12:00"));
        shop.client()
                .put("/merchants/me/presence", json("open", false, "forSeconds", 1800))
                .ok();
        assertRefused(menu.order(item("milk", 1)), 409, "MERCHANT_CLOSED");
        book(now().plusHours(1), item("milk", 1)).ok();
        TestBaton.CLOCK.advance(Duration.ofMinutes(30));
        menu.order(item("milk", 1)).ok();

        shop.client()
                .put(menu.path(), json("holidays", List.of(now().format(DateTimeFormatter.ofPattern("uuuu年M月d日")))))
                .ok();
        assertRefused(menu.order(item("milk", 1)), 409, "MERCHANT_CLOSED");
        assertThat(OffsetDateTime.parse(customer.get("/shops/" + shop.id()).text("opensAt")))
                .isEqualTo(tomorrowAt("00:00"));
    }

    @Test
    void aDishThatHasRunOutIsRefundedOnceAtTheMerchantsExpense() {
        shop.change("commissionBps", 1000).install("p", json("driver", "PULL"));
        TestErrand meal =
                menu.placed(item("noodles", 2, "small"), item("milk", 1)).reach("ACCEPTED");
        Supplier<Reply> oneBowl = () -> meal.send(menu.merchant(), "REFUND_ITEM", "line", 0, "quantity", 1);

        assertRefused(meal.send(customer, "REFUND_ITEM", "line", 0, "quantity", 1), 403, "FORBIDDEN");
        assertThat(outcomes(atOnce(2, oneBowl))).containsExactlyInAnyOrder("applied", "OUT_OF_ORDER");
        meal.send(dispatcher, "REFUND_ITEM", "line", 1, "quantity", 1).ok();

        assertThat(meal.refunds()).containsExactly("1200 PENDING", "300 PENDING");
        assertThat(List.of(customer, rider))
                .allSatisfy(told -> assertThat(meal.noticesTo(told)).contains("errand.item_refunded"));
        assertThat(shop.pull("p").text("text")).contains("x1    12.00").doesNotContain("豆浆");
        assertAuditIsContent(List.of(meal));
        meal.reach("COMPLETED");
        assertThat(List.of(menu.merchant().balance(), rider.balance())).containsExactly(1080L, Operator.EARNING);
        assertAuditIsContent(List.of(meal));
    }

    @Test
    void cancellingAfterARefundedDishReturnsTheRestAndPaysOnlyWhatWasCooked() {
        TestErrand meal =
                menu.placed(item("noodles", 1, "small"), item("milk", 1)).reach("PAID");
        meal.send(menu.merchant(), "READY").ok();
        meal.send(menu.merchant(), "REFUND_ITEM", "line", 1, "quantity", 1).ok();

        meal.send(dispatcher, "CANCEL", "reason", "没有骑手").ok();

        assertThat(meal.refunds()).containsExactly("300 PENDING", "1500 PENDING");
        assertThat(menu.merchant().balance()).isEqualTo(1200);
        assertAuditIsContent(List.of(meal));
        assertThat(town.errandAt("PAID").allowedTo(dispatcher)).doesNotContain("REFUND_ITEM");
    }

    @Test
    void aMerchantSeesItsOrdersTicketAndWhetherItMayReprint() {
        shop.install("p", json("driver", "PULL"));
        TestErrand meal = menu.placed(item("milk", 1)).reach("PAID");
        Supplier<String> ticket = () -> {
            Reply own = shop.client().get("/orders/" + meal.no);
            return own.text("tickets/0/purpose") + " " + own.text("tickets/0/status") + " "
                    + own.text("tickets/0/mayReprint");
        };
        String taskId = shop.pull("p").text("taskId");

        shop.report(taskId, "UNKNOWN").ok();
        assertThat(ticket.get()).isEqualTo("ORIGINAL UNKNOWN false");
        shop.report(taskId, "NOT_PRINTED").ok();
        assertThat(ticket.get()).isEqualTo("ORIGINAL NOT_PRINTED true");
        shop.client()
                .post("/print-tasks/" + taskId + "/reprints", json("reason", "没出纸"))
                .ok();
        assertThat(ticket.get()).isEqualTo("REPRINT PENDING false");
        assertThat(customer.get("/orders/" + meal.no).list("tickets")).isEmpty();
    }

    @Test
    void aShopHearsOfItsRatingButNotOfTheNote() {
        TestErrand meal = menu.placed(item("milk", 1)).reach("COMPLETED");

        customer.client()
                .post("/orders/" + meal.no + "/ratings", json("stars", 2, "note", "只给客服看"))
                .ok();

        assertThat(meal.noticesTo(menu.merchant())).contains("errand.rated");
        assertThat(shop.client().get("/ratings").ok().body().toString())
                .contains(meal.no, "\"stars\":2")
                .doesNotContain("客服");
        assertThat(customer.get("/shops/" + shop.id()).number("rating/stars")).isEqualTo(2);
    }
}
