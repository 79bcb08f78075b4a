package dev.baton.order.command;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.core.TypedInput;
import dev.baton.order.CourierRules;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderTable;
import dev.baton.order.OwnMessage;
import dev.baton.order.Step;
import dev.baton.order.WholeOrder;
import dev.baton.platform.engine.diagram.Diagram;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.input.Bodies;
import dev.baton.platform.idempotency.RequestKey;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Takes a message from an app or a dispatcher to an order of any kind. */
@Service
public class OrderMessages {

    private final OrderCommands commands;
    private final OrderTable orders;
    private final MessageRules rules;
    private final CourierRules couriers;
    private final Steps steps;
    private final Map<Class<?>, InPlace<?>> inPlace;
    private final MessageMetrics metrics;
    private final Bodies bodies;
    private final EventLog events;

    OrderMessages(
            OrderCommands commands,
            OrderTable orders,
            MessageRules rules,
            CourierRules couriers,
            Steps steps,
            List<InPlace<?>> inPlace,
            MessageMetrics metrics,
            Bodies bodies,
            EventLog events) {
        this.commands = commands;
        this.orders = orders;
        this.rules = rules;
        this.couriers = couriers;
        this.steps = steps;
        this.inPlace = inPlace.stream().collect(Collectors.toMap(InPlace::message, change -> change));
        this.metrics = metrics;
        this.bodies = bodies;
        this.events = events;
    }

    /** Reads the body as one of Baton's messages, or as one that the order's diagram adds. */
    public Answer send(RequestKey key, OrderKind kind, OrderNo no, JsonNode body, @Nullable Integer seen) {
        String name = TypedInput.fold(body.path("name").asText());
        List<MessageRule> own =
                rules.of(kind).stream().anyMatch(rule -> rule.name().equals(name))
                        ? List.of()
                        : orders.find(no).stream()
                                .flatMap(rules::ownOf)
                                .filter(rule -> rule.name().equals(name))
                                .toList();
        OrderMessage message = own.isEmpty()
                ? bodies.read(body, rules.process(kind).messageType())
                : bodies.read(body, OwnMessage.class);
        MessageRule rule = MessageRules.require(
                (own.isEmpty() ? rules.of(kind) : own).stream(),
                message,
                key.caller().role());
        return commands.run(
                new Command<>(key, no, message, no.value(), kind, seen),
                step -> take(step, rule, key),
                (step, earlier) -> replay(step));
    }

    /**
     * For a route that names the order in its body. The key counts as one of the order's own route, so that a message
     * is a duplicate by whichever route it is repeated.
     */
    public Answer send(Caller caller, String keyField, String key, OrderNo no, JsonNode body) {
        OrderKind kind = orders.get(no).kind();
        String route = Routes.PREFIX + "/" + kind.key() + "s/" + no + "/messages";
        return send(RequestKey.of(caller, keyField, key, "POST", route), kind, no, body, null);
    }

    private Answer take(Step<?> step, MessageRule rule, RequestKey key) {
        Optional<Detour> detour = rules.process(step.order().kind()).detourOf(step, key);
        if (detour.isPresent()) {
            follow(detour.get());
            return take(step.on(orders.get(step.orderNo())), rule, key);
        }
        if (!step.order().concerns(step.sender())) {
            couriers.admitOutsider(step, step.sender(), false);
        }
        Admission.Verdict verdict =
                rules.admission(step.order(), Stream.of(rule)).of(rule, step.message(), step.sender());
        if (verdict instanceof Admission.Apply apply) {
            return apply(step, rule, apply.effect());
        }
        if (verdict instanceof Admission.Refuse refuse) {
            // The message may only look early because the process is stopped. Then the app must be told to try again.
            steps.requireRunning(step.order());
            throw new OrderCommands.Committed(refuse.refusal());
        }
        metrics.duplicate(step.message());
        return duplicate(step);
    }

    private void follow(Detour detour) {
        Optional.ofNullable(detour.first()).ifPresent(steps::deliver);
        if (detour.refusal() != null) {
            throw new OrderCommands.Committed(detour.refusal());
        }
    }

    private Answer apply(Step<?> step, MessageRule rule, Diagram.Effect effect) {
        OrderMessage message = step.message();
        if (message instanceof OwnMessage) {
            events.note(step, "step_done");
        }
        if (effect == Diagram.Effect.IN_PLACE) {
            steps.requireRunning(step.order());
            requireNonNull(inPlace.get(message.getClass()), message.name()).apply(step);
        } else {
            steps.deliver(step);
        }
        OrderKind kind = step.order().kind();
        WholeOrder after = orders.get(kind, step.orderNo());
        return Answer.of(
                after.order(),
                false,
                rules.allowedAfter(step, rule, after),
                rules.process(kind).remarkOn(step));
    }

    private Answer replay(Step<?> step) {
        if (!step.order().concerns(step.sender())) {
            couriers.admitOutsider(step, step.sender(), true);
        }
        return duplicate(step);
    }

    private Answer duplicate(Step<?> step) {
        Order order = step.order();
        return order.concerns(step.sender())
                ? Answer.of(
                        order,
                        true,
                        rules.allowed(step.sender(), orders.get(order.kind(), order.no())),
                        order.status().text())
                : Answer.toFormerCourier(order);
    }
}
