package dev.baton.order;

import dev.baton.platform.support.BusinessZone;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How long each of an order's waits may last, by its diagram and the settings.
 *
 * @param fromAppointment the statuses whose time counts from the order's appointment, if that is later
 * @param zone in which its people read a time
 */
public record Timetable(Map<OrderStatus, Duration> limits, Set<OrderStatus> fromAppointment, BusinessZone zone) {

    /** Empty for a status that no timer ends. */
    public Optional<Duration> limitOf(OrderStatus status) {
        return Optional.ofNullable(limits.get(status));
    }

    public Timetable with(OrderStatus status, Duration limit) {
        var changed = new HashMap<>(limits);
        changed.put(status, limit);
        return new Timetable(changed, fromAppointment, zone);
    }

    /** The state of an order that is placed now. */
    public OrderState begin(OrderStatus status, Instant now) {
        return new OrderState(status, null, now, now.plus(limitOf(status).orElseThrow()));
    }

    /** When the time of a wait that began at {@code since} starts to count. */
    public Instant startOf(OrderStatus status, Instant since, @Nullable Instant appointment) {
        return fromAppointment.contains(status) && appointment != null && appointment.isAfter(since)
                ? appointment
                : since;
    }

    /** The order's present wait, with its full time counted from {@code from}. Never shortens it. */
    public Order extended(Order order, Instant from) {
        return order.dueAt(Collections.max(
                List.of(order.deadline(), from.plus(limitOf(order.status()).orElseThrow()))));
    }

    /** A time in the business zone, by a pattern such as HH:mm. */
    public String show(Instant time, String pattern) {
        return zone.local(time).format(DateTimeFormatter.ofPattern(pattern));
    }
}
