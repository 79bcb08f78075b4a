package dev.baton.errand;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.print.paper.Item;
import dev.baton.shop.Dish;
import dev.baton.shop.Stock;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of a takeaway order, with the names and prices under which it was placed. It is stored as JSON.
 *
 * @param priceFen of one, with its options
 * @param refunded how many of them the merchant could not supply
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record OrderItem(
        String name,
        int quantity,
        Fen priceFen,
        @Nullable Id dishId,
        @Nullable List<Dish.Option> options,
        @Nullable Integer refunded) {

    public static Fen total(List<OrderItem> items) {
        return Fen.sum(items.stream().map(item -> item.priceFen.times(item.supplied())));
    }

    public int supplied() {
        return quantity - requireNonNullElse(refunded, 0);
    }

    public OrderItem withRefunded(int count) {
        return new OrderItem(name, quantity, priceFen, dishId, options, count);
    }

    /** Call only for a dish. */
    public Stock.Portion portion() {
        return new Stock.Portion(
                requireNonNull(dishId), quantity, priceFen.minus(Fen.sum(chosen().map(Dish.Option::priceFen))));
    }

    public Item onTheTicket() {
        String choices = chosen().map(Dish.Option::name).collect(Collectors.joining("、"));
        return new Item(name, supplied(), priceFen.value(), choices.isEmpty() ? null : choices);
    }

    private Stream<Dish.Option> chosen() {
        return Stream.ofNullable(options).flatMap(List::stream);
    }
}
