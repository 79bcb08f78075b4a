package dev.baton.order;

import static java.util.Objects.requireNonNull;

import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.diagram.Diagram;
import dev.baton.platform.engine.diagram.OwnStep;
import dev.baton.platform.support.BusinessZone;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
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
    private final Map<OrderKind, Timetable> usual = new EnumMap<>(OrderKind.class);

    OrderDiagrams(Diagrams diagrams, Environment environment, BusinessZone zone) {
        this.diagrams = diagrams;
        for (OrderKind kind : OrderKind.values()) {
            usual.put(kind, timetableOf(diagrams.of(kind.key()), Binder.get(environment), zone));
        }
    }

    private static Timetable timetableOf(Diagram diagram, Binder settings, BusinessZone zone) {
        var limits = new EnumMap<OrderStatus, Duration>(OrderStatus.class);
        var fromAppointment = EnumSet.noneOf(OrderStatus.class);
        for (Diagram.Wait wait : diagram.waits()) {
            if (!wait.interim() && wait.deadline() != null) {
                limits.put(
                        OrderStatus.valueOf(wait.status()),
                        settings.bind(wait.deadline(), Duration.class).get());
            }
            if (wait.fromAppointment()) {
                fromAppointment.add(OrderStatus.valueOf(wait.status()));
            }
        }
        return new Timetable(limits, fromAppointment, zone);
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

    /** For a new order, whose diagram is known only once its process starts. */
    public Timetable timetableOf(OrderKind kind) {
        return requireNonNull(usual.get(kind));
    }

    /** With the times that the operator has drawn. */
    public Timetable timetableOf(Order order) {
        Timetable timetable = timetableOf(order.kind());
        for (OrderStatus status : order.diagram() == null ? List.<OrderStatus>of() : OrderStatus.open()) {
            Optional<Duration> drawn = of(order).drawnTime(status.name());
            timetable = drawn.isPresent() ? timetable.with(status, drawn.get()) : timetable;
        }
        return timetable;
    }
}
