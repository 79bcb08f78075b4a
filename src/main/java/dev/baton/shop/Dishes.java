package dev.baton.shop;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

@Repository
public class Dishes {

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final StaffLog log;

    Dishes(Jdbc jdbc, Transactions transactions, StaffLog log) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.log = log;
    }

    /** In the order in which they were added. */
    public List<Dish> of(Id merchantId) {
        return jdbc.sql("select * from dish where merchant_id = ? order by position", merchantId)
                .list(Dish.class);
    }

    public Optional<Dish> find(Id merchantId, Id dishId) {
        return jdbc.sql("select * from dish where merchant_id = ? and dish_id = ?", merchantId, dishId)
                .optional(Dish.class);
    }

    public boolean existAny() {
        return jdbc.exists("select from dish where enabled");
    }

    /** Changes to one menu take turns. Orders do not wait for this lock. */
    public void lockMenu(Id merchantId) {
        jdbc.lock("menu " + merchantId);
    }

    public Dish put(Id merchantId, Id dishId, DishChange change) {
        return transactions.run(() -> {
            lockMenu(merchantId);
            Optional<Dish> stored = find(merchantId, dishId);
            Dish dish = change.onto(dishId, stored);
            if (change.photoId() != null
                    && !jdbc.exists(
                            "select from dish_photo where merchant_id = ? and id = ?", merchantId, change.photoId())) {
                throw Refusal.invalid("photoId", "不存在，请重新上传照片", "is not there; upload the photo again");
            }
            save(merchantId, List.of(dish));
            log.recordPut(pathOf(merchantId, dishId), stored, dish);
            return dish;
        });
    }

    /** The caller holds the menu's lock. */
    public void save(Id merchantId, List<Dish> dishes) {
        // By id, as orders lock them. New dishes must keep their order, and nobody can have locked those.
        jdbc.sql(
                        "select from dish where merchant_id = ? and dish_id = any (?) order by dish_id for no key update",
                        merchantId,
                        dishes.stream().map(Dish::dishId).toList())
                .queue();
        dishes.forEach(dish -> jdbc.sql("""
                insert into dish values (?, ?, ?, ?, ?, ?, ?, ?::jsonb, ?, ?, ?) on conflict (merchant_id, dish_id) do update
                set (name, folded_name, price_fen, category, photo_id, options, daily_stock, sold_out, enabled) = (excluded.name, excluded.folded_name,
                     excluded.price_fen, excluded.category, excluded.photo_id, excluded.options, excluded.daily_stock, excluded.sold_out, excluded.enabled)""")
                .params(
                        merchantId,
                        dish.dishId(),
                        dish.name(),
                        TypedInput.fold(dish.name()),
                        dish.priceFen(),
                        dish.category(),
                        dish.photoId())
                .params(Json.write(dish.options()), dish.dailyStock(), dish.soldOut(), dish.enabled())
                .queue());
        requireRoomFor(jdbc.sql("select count(*) from dish where merchant_id = ?", merchantId)
                .single(Integer.class));
    }

    public static void requireRoomFor(int count) {
        if (count > Dish.MOST_ON_A_MENU) {
            throw Code.TOO_LARGE.because("一份菜单最多 %s 道菜", "A menu has at most %s dishes", Dish.MOST_ON_A_MENU);
        }
    }

    /** Its orders keep their own copy of its name and price. */
    public void delete(Id merchantId, Id dishId) {
        transactions.run(() -> {
            lockMenu(merchantId);
            Optional<Dish> deleted = jdbc.sql(
                            "delete from dish where merchant_id = ? and dish_id = ? returning *", merchantId, dishId)
                    .optional(Dish.class);
            deleted.ifPresent(
                    dish -> log.record(StaffAction.of(StaffAction.Kind.SETTING, "DELETED", pathOf(merchantId, dishId))
                            .changing(dish, null)));
            return deleted;
        });
    }

    private static String pathOf(Id merchantId, Id dishId) {
        return "/merchants/" + merchantId + "/dishes/" + dishId;
    }
}
