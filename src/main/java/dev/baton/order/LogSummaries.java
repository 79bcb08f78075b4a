package dev.baton.order;

import static java.util.Objects.requireNonNull;

import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Reads the event logs of a whole page of orders in one query. */
@Repository
public class LogSummaries {

    private record Event(
            OrderNo orderNo,
            History.Latest sent,
            boolean moved,
            LogSummary.Stage stage,
            @Nullable String reason) {}

    private final Jdbc jdbc;

    LogSummaries(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    /** Returns a lookup for these orders, which makes no further query. */
    public Function<Order, LogSummary> of(List<Order> orders) {
        List<OrderNo> changed = orders.stream()
                .filter(order -> order.eventCount() > 1)
                .map(Order::no)
                .toList();
        Map<OrderNo, List<Event>> logs = changed.isEmpty() ? Map.of() : eventsOf(changed);
        return order -> order.eventCount() == 1
                ? new LogSummary(List.of(new LogSummary.Stage(order.status(), order.createdAt())), null, History.NONE)
                : summarise(order, requireNonNull(logs.get(order.no())));
    }

    private Map<OrderNo, List<Event>> eventsOf(List<OrderNo> nos) {
        return jdbc.sql("""
                select order_no, type, seq, actor as actor_id, actor_role, from_status is distinct from to_status as moved, to_status as status, least(at, occurred_at) as at, data ->> 'reason' as reason
                from order_event where order_no = any (?) order by seq""", nos).list(Event.class).stream().collect(Collectors.groupingBy(Event::orderNo));
    }

    private static LogSummary summarise(Order order, List<Event> log) {
        var stages = new ArrayList<LogSummary.Stage>();
        var latest = new HashMap<String, History.Latest>();
        Ending ending = null;
        for (Event event : log) {
            if (event.sent().seq() > order.eventCount()) {
                // It came after the order was read.
                break;
            }
            latest.put(event.sent().type(), event.sent());
            if (event.moved()) {
                OrderStatus status = event.stage().status();
                // A release takes the order back, and the stages that it undoes are left out.
                stages.removeIf(undone -> undone.status().compareTo(status) >= 0);
                stages.add(event.stage());
                ending = status.isFinal() ? new Ending(event.sent().actorRole(), event.reason()) : null;
            }
        }
        return new LogSummary(stages, ending, new History(List.copyOf(latest.values())));
    }
}
