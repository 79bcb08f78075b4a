package dev.baton.order;

import dev.baton.core.Id;
import dev.baton.platform.engine.correlation.Diagram;
import dev.baton.platform.engine.correlation.Diagrams;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** Reads from the diagrams which messages an order accepts in each status, and how long the status may last. */
@Component
public class OrderDiagrams {
    private final Diagrams diagrams;
    private final Map<String, Duration> settings = new HashMap<>();

    OrderDiagrams(Diagrams diagrams, Environment environment) {
        this.diagrams = diagrams;
        Stream.of(OrderKind.values())
                .flatMap(kind -> diagrams.of(kind.key()).waits().stream())
                .flatMap(wait -> Stream.ofNullable(wait.deadline()))
                .forEach(setting -> settings.put(
                        setting,
                        Binder.get(environment).bind(setting, Duration.class).get()));
    }

    public Diagram of(OrderKind kind) {
        return diagrams.of(kind.key());
    }

    /** Empty if the order does not accept the message where it stands. */
    public Optional<Diagram.Effect> effectOf(String message, Order order) {
        return of(order.kind()).effectOf(message, order.place());
    }

    public boolean takes(String message, Order order) {
        return effectOf(message, order).isPresent();
    }

    /** The state of an order that enters this status now. A final status has no deadline. */
    public OrderState enter(OrderKind kind, OrderStatus status, @Nullable Id courierId, Instant now) {
        return new OrderState(
                status, courierId, now, timeAllowed(kind, status).map(now::plus).orElse(null));
    }

    public Optional<Duration> timeAllowed(OrderKind kind, OrderStatus status) {
        return of(kind).waitAt(status.name()).map(Diagram.Wait::deadline).map(settings::get);
    }

    public boolean countsFromAppointment(OrderKind kind, OrderStatus status) {
        return of(kind).waitAt(status.name())
                .filter(Diagram.Wait::fromAppointment)
                .isPresent();
    }
}
