package dev.baton.shop;

import dev.baton.core.Fen;
import dev.baton.order.OrderStatus;
import dev.baton.parties.merchant.Merchant;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.BusinessZone;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import org.springframework.stereotype.Repository;

/** What a shop has sold on each business day. Its wallet gets the money later, as each order is completed. */
@Repository
public class Sales {

    /** The paid orders that were not called off. {@code goodsFen} is without refunded dishes, and before commission. */
    public record DaySales(LocalDate day, int orders, Fen goodsFen, Fen commissionFen) {}

    private final Jdbc jdbc;
    private final BusinessZone zone;
    private final Clock clock;

    Sales(Jdbc jdbc, BusinessZone zone, Clock clock) {
        this.jdbc = jdbc;
        this.zone = zone;
        this.clock = clock;
    }

    /** The last {@code days} business days, today first. */
    public List<DaySales> of(Merchant merchant, int days) {
        return jdbc.sql("""
                select day, sold.* from (select ?::date - ago as day from generate_series(0, ?) ago) days, lateral (
                    select count(*) as orders, sum(coalesce(goods_cost_fen, goods_fen)) as goods_fen, sum(goods_commission_fen) as commission_fen
                    from errand join orders using (order_no) where business_day = day and merchant_id = ? and status not in %s) sold
                order by day desc""".formatted(OrderStatus.sqlList(OrderStatus::isCalledOff)))
                .params(merchant.businessDay(clock.instant(), zone), days - 1, merchant.id())
                .list(DaySales.class);
    }
}
