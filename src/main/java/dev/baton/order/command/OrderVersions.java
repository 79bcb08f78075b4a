package dev.baton.order.command;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.order.Order;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.correlation.EngineTables;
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
                            select distinct name from order_event, lateral %s staff (name)
                            where order_no = ? and seq > ? and actor_role in ('DISPATCHER', 'ADMIN') order by 1""".formatted(EngineTables.staffName("actor")))
                    .params(order.no(), seen)
                    .list(String.class);
            Bilingual news = colleagues.isEmpty()
                    ? new Bilingual("该订单刚有变化", "This order has changed since you looked")
                    : new Bilingual("%s 刚刚处理过该订单", "%s has worked on this order since you looked")
                            .with(String.join(", ", colleagues));
            throw Code.OUT_OF_ORDER
                    .because(
                            "%s。%s。请重新查看后再决定",
                            "%s. %s. Look again, then decide",
                            news,
                            order.status().text())
                    .at(order.status());
        }
    }
}
