package dev.baton.order;

import dev.baton.platform.engine.correlation.Diagram;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.diagram.OwnStep;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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

    /** The version that this order runs on. */
    public Diagram of(Order order) {
        return diagrams.of(order.kind().key(), order.diagram());
    }

    /** The operator's step at which the order waits. */
    public Optional<OwnStep> ownStepOf(Order order) {
        return Optional.ofNullable(order.interimWait()).map(of(order).own().steps()::get);
    }

    /** The operator's messages that new orders take. */
    public Stream<String> ownMessagesOf(OrderKind kind) {
        return diagrams.deployedChangesOf(kind.key()).messages().map(OwnStep.Message::message);
    }

    /** Empty if the order does not accept the message where it stands. */
    public Optional<Diagram.Effect> effectOf(String message, Order order) {
        return of(order).effectOf(message, order.status().name(), order.interimWait());
    }

    public boolean takes(String message, Order order) {
        return effectOf(message, order).isPresent();
    }

    /** The state of an order that is placed now. */
    public OrderState placed(OrderKind kind, OrderStatus status, Instant now) {
        return new OrderState(
                status, null, now, now.plus(usualTime(kind, status).orElseThrow()));
    }

    /** Empty for a final status. */
    public Optional<Duration> timeAllowed(Order order, OrderStatus status) {
        return of(order).drawnTime(status.name()).or(() -> usualTime(order.kind(), status));
    }

    private Optional<Duration> usualTime(OrderKind kind, OrderStatus status) {
        return of(kind).waitAt(status.name()).map(Diagram.Wait::deadline).map(settings::get);
    }

    public boolean countsFromAppointment(OrderKind kind, OrderStatus status) {
        return of(kind).waitAt(status.name())
                .filter(Diagram.Wait::fromAppointment)
                .isPresent();
    }
}
