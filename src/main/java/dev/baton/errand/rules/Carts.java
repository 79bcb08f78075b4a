package dev.baton.errand.rules;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.errand.NewItem;
import dev.baton.errand.OrderItem;
import dev.baton.platform.support.Fields;
import dev.baton.shop.Dish;
import dev.baton.shop.StockedDish;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the lines that a caller has sent into those of an order. */
public final class Carts {

    private Carts() {}

    /** For a merchant's own software, which names and prices each line. */
    public static List<OrderItem> asSent(List<NewItem> cart) {
        return eachOf(
                cart,
                (item, field) -> new OrderItem(
                        Fields.required(field + "name", item.name()),
                        item.quantity(),
                        Fen.of(Fields.required(field + "priceFen", item.priceFen())),
                        null,
                        null,
                        null));
    }

    /** Names and prices in the request are ignored. */
    public static List<OrderItem> fromTheMenu(List<NewItem> cart, Map<Id, StockedDish> menu, Fen minimum) {
        var wanted = new HashMap<Id, Integer>();
        List<OrderItem> items = eachOf(cart, (item, field) -> {
            StockedDish stocked = menu.get(Fields.required(field + "dishId", item.dishId()));
            if (stocked == null) {
                throw Refusal.invalid(field + "dishId", "不在该商家的菜单上", "is not on this shop's menu");
            }
            Dish dish = stocked.dish();
            stocked.require(wanted.merge(dish.dishId(), item.quantity(), Integer::sum));
            List<Dish.Option> chosen =
                    choose(dish, requireNonNullElse(item.optionIds(), List.of()), field + "optionIds");
            Fen price = dish.priceFen().plus(Fen.sum(chosen.stream().map(Dish.Option::priceFen)));
            return new OrderItem(dish.name(), item.quantity(), price, dish.dishId(), chosen, null);
        });
        Fen total = OrderItem.total(items);
        if (minimum.exceeds(total)) {
            throw Code.BELOW_MINIMUM.because(
                    "%s 元起送，还差 %s 元",
                    "The minimum order is %s yuan; add %s more",
                    minimum.yuan(),
                    minimum.minus(total).yuan());
        }
        return items;
    }

    private static List<Dish.Option> choose(Dish dish, List<Id> ids, String field) {
        List<Dish.Option> chosen = dish.options().stream()
                .filter(option -> ids.contains(option.id()))
                .toList();
        if (chosen.size() != ids.size()) {
            throw Refusal.invalid(
                    field, "有重复的选项，或%s没有的选项", "names an option twice, or one that %s does not have", dish.name());
        }
        dish.options().stream()
                .flatMap(option -> Stream.ofNullable(option.group()))
                .distinct()
                .forEach(group -> {
                    if (chosen.stream()
                                    .filter(option -> group.equals(option.group()))
                                    .count()
                            != 1) {
                        throw Refusal.invalid(
                                field,
                                "须为%s选且只选一种“%s”",
                                "must give %s exactly one option of \"%s\"",
                                dish.name(),
                                group);
                    }
                });
        return chosen;
    }

    /** {@code read} also gets the beginning of the line's field names. */
    private static List<OrderItem> eachOf(List<NewItem> cart, BiFunction<NewItem, String, OrderItem> read) {
        return IntStream.range(0, cart.size())
                .mapToObj(line -> read.apply(cart.get(line), "items[" + line + "]."))
                .toList();
    }
}
