package dev.baton.shop;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.parties.merchant.Merchant;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Query;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.support.BusinessZone;
import java.sql.Types;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * Counts what is left of a dish from the portions that orders have taken. There is no counter that could drift: a
 * cancelled order's portions are simply deleted.
 */
@Repository
public class Stock {

    /** One line of an order. {@code priceFen} is the dish's, without options. */
    public record Portion(Id dishId, int quantity, Fen priceFen) {}

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final BusinessZone zone;

    Stock(Jdbc jdbc, Transactions transactions, BusinessZone zone) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.zone = zone;
    }

    /** The whole menu, on the business day of this time. */
    public List<StockedDish> at(Merchant merchant, Instant at) {
        return select(merchant, at, null).list();
    }

    /** Those of these dishes that exist. */
    public Map<Id, StockedDish> at(Merchant merchant, Instant at, List<Id> dishIds) {
        return select(merchant, at, dishIds).list().stream()
                .collect(Collectors.toMap(each -> each.dish().dishId(), each -> each));
    }

    private Query<StockedDish> select(Merchant merchant, Instant at, @Nullable List<Id> dishIds) {
        return jdbc.sql("""
                select *, (select sum(quantity) from portion
                           where (merchant_id, business_day, dish_id) = (dish.merchant_id, ?, dish.dish_id)) as sold
                from dish where merchant_id = ? %s order by position""".formatted(dishIds == null ? "" : "and dish_id = any (?)"))
                .params(merchant.businessDay(at, zone), merchant.id())
                .params(Stream.ofNullable(dishIds).toArray())
                .query(StockedDish.class);
    }

    /**
     * Takes an order's portions from the business day of this time. If too few are left, its transaction ends in
     * SOLD_OUT. It runs just before the commit, so that a popular dish is locked for as short a time as possible.
     */
    public void take(OrderNo no, Merchant merchant, Instant at, List<Portion> portions) {
        transactions.justBeforeCommit(() -> {
            Map<Id, Integer> wanted =
                    portions.stream().collect(Collectors.toMap(Portion::dishId, Portion::quantity, Integer::sum));
            List<Id> ids = List.copyOf(wanted.keySet());
            // Count in a separate statement, so that it sees the order that held the lock before this one.
            jdbc.sql(
                            "select from dish where merchant_id = ? and dish_id = any (?) and daily_stock is not null order by dish_id for no key update",
                            merchant.id(),
                            ids)
                    .queue();
            Map<Id, StockedDish> stock = at(merchant, at, ids);
            stock.forEach((id, dish) -> dish.require(requireNonNull(wanted.get(id))));
            for (int line = 0; line < portions.size(); line++) {
                Portion portion = portions.get(line);
                StockedDish dish = stock.get(portion.dishId());
                jdbc.sql("insert into portion values (?, ?, ?, ?, ?, ?, ?, ?)")
                        .params(
                                no,
                                line,
                                merchant.id(),
                                portion.dishId(),
                                merchant.businessDay(at, zone),
                                portion.quantity())
                        .nullableParam(
                                Types.INTEGER, dish == null ? null : dish.dish().dailyStock())
                        .param(portion.priceFen())
                        .queue();
            }
        });
    }

    /** For a rescheduled order. Within one business day it keeps the portions that it has. */
    public void move(OrderNo no, Merchant merchant, Instant to) {
        List<Portion> moved = jdbc.sql(
                        "with moved as (delete from portion where order_no = ? and business_day <> ? returning *) select * from moved order by line",
                        no,
                        merchant.businessDay(to, zone))
                .list(Portion.class);
        if (!moved.isEmpty()) {
            take(no, merchant, to, moved);
        }
    }

    public void giveBack(OrderNo no) {
        jdbc.sql("delete from portion where order_no = ?", no).queue();
    }
}
