package dev.baton.order;

import dev.baton.core.Code;
import dev.baton.core.Sentence;
import dev.baton.platform.database.Jdbc;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Refuses what staff send from a screen that no longer shows the order as it is. An order's version counts its events.
 */
@Component
public class OrderVersions {

    public static final String ABOUT =
            "For staff: the order's version when they looked. If it has changed since, this is refused";

    private final Jdbc jdbc;

    OrderVersions(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    /** The caller holds the order's lock. Without {@code seen} there is nothing to compare. */
    public void require(Order order, @Nullable Integer seen) {
        if (seen != null && seen != order.eventCount()) {
            List<String> colleagues = jdbc.sql("""
                    select distinct first_ from order_event join act_id_user on id_ = actor
                    where order_no = ? and seq > ? and actor_role in ('DISPATCHER', 'ADMIN') order by 1""")
                    .params(order.no(), seen)
                    .query((row, n) -> row.getString("first_"))
                    .list();
            Sentence news = colleagues.isEmpty()
                    ? new Sentence("该订单刚有变化", "This order has changed since you looked")
                    : new Sentence("%s 刚刚处理过该订单", "%s has worked on this order since you looked")
                            .with(String.join(", ", colleagues));
            throw Code.OUT_OF_ORDER
                    .because(
                            "%s。%s。请重新查看后再决定",
                            "%s. %s. Look again, then decide",
                            news,
                            order.status().sentence())
                    .at(order.status());
        }
    }
}
