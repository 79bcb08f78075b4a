package dev.baton.errand.rules;

import static dev.baton.support.PlainOrders.MERCHANT;
import static dev.baton.support.PlainOrders.refusalOf;
import static dev.baton.support.PlainOrders.step;
import static dev.baton.support.PlainOrders.told;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.NewItem;
import dev.baton.errand.OrderItem;
import dev.baton.order.OrderStatus;
import dev.baton.order.change.Change;
import dev.baton.order.change.MoneyMove;
import dev.baton.print.paper.Item;
import dev.baton.shop.Dish;
import dev.baton.shop.StockedDish;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MealRulesTest {
    private static final Dish NOODLES = new Dish(
            new Id("noodles"),
            "牛肉面",
            Fen.of(1200),
            null,
            null,
            List.of(option("small", 0, "份量"), option("large", 200, "份量"), option("egg", 150, null)),
            5,
            false,
            true);

    private static Dish.Option option(String id, long fen, String group) {
        return new Dish.Option(new Id(id), id, Fen.of(fen), group);
    }

    private static NewItem noodles(int quantity, String options) {
        return new NewItem(
                NOODLES.dishId(),
                quantity,
                Stream.of(options.split(" ", -1))
                        .filter(id -> !id.isEmpty())
                        .map(Id::new)
                        .toList(),
                "龙虾",
                1L);
    }

    /** Two of the five are sold. */
    private static List<OrderItem> price(long minimum, NewItem... cart) {
        return Carts.fromTheMenu(List.of(cart), Map.of(NOODLES.dishId(), new StockedDish(NOODLES, 2)), Fen.of(minimum));
    }

    @Test
    void theMenuNamesAndPricesACartWhateverWasSent() {
        assertThat(price(4300, noodles(2, "egg large"), noodles(1, "small")))
                .extracting(OrderItem::onTheTicket)
                .containsExactly(new Item("牛肉面", 2, 1550L, "large、egg"), new Item("牛肉面", 1, 1200L, "small"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "egg", "small large", "small egg egg", "small lobster"})
    void aGroupNeedsExactlyOneOfItsOptions(String options) {
        assertThat(refusalOf(() -> price(0, noodles(1, options)))).isEqualTo(Code.INVALID_REQUEST);
    }

    @Test
    void splittingADishOverLinesGetsNoMoreThanItsStock() {
        assertThat(refusalOf(() -> price(0, noodles(2, "small"), noodles(2, "large"))))
                .isEqualTo(Code.SOLD_OUT);
    }

    @Test
    void aCartOneFenBelowTheMinimumIsRefused() {
        assertThat(refusalOf(() -> price(1201, noodles(1, "small")))).isEqualTo(Code.BELOW_MINIMUM);
    }

    private static Errand twoBowlsAndADrink() {
        Errand meal = PlainErrands.meal(OrderStatus.PAID);
        return meal.with(meal.consignment()
                .withItems(List.of(
                        new OrderItem("面", 2, Fen.of(850), null, null, null),
                        new OrderItem("豆浆", 1, Fen.of(300), null, null, null))));
    }

    private static Change<Errand> refund(Errand meal, int line, int quantity, long refundable) {
        return ItemRefunds.refund(
                meal,
                step(meal, MERCHANT, new ErrandMessage.RefundItem(line, quantity, null, null), 1),
                Fen.of(refundable));
    }

    @Test
    void aRefundedDishComesOutOfTheMerchantsShareAndItsCommission() {
        Change<Errand> first = refund(twoBowlsAndADrink(), 0, 1, 2300);
        Change<Errand> second = refund(first.after(), 0, 2, 1450);

        assertThat(List.of(first, second))
                .allSatisfy(change -> assertThat(change.money()).containsExactly(new MoneyMove.GiveBack(Fen.of(850))));
        assertThat(first.after().goodsShare()).isEqualTo(Fen.of(1150 - 115));
        assertThat(second.after().goodsShare()).isEqualTo(Fen.of(300 - 30));
        assertThat(told(first.notices())).containsExactly("CUSTOMER errand.item_refunded");
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1, 2000, OUT_OF_ORDER",
        "0, 2, 2000, OUT_OF_ORDER",
        "0, 3, 2000, INVALID_REQUEST",
        "2, 1, 2000, INVALID_REQUEST",
        "0, 1, 849, REFUND_TOO_LARGE"
    })
    void afterTheDrinkIsRefunded(int line, int quantity, long refundable, Code refusal) {
        Errand meal = refund(twoBowlsAndADrink(), 1, 1, 2300).after();

        assertThat(refusalOf(() -> refund(meal, line, quantity, refundable))).isEqualTo(refusal);
    }
}
