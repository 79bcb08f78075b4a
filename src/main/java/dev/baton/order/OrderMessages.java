package dev.baton.order;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.core.TypedInput;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Correlation;
import dev.baton.platform.engine.correlation.Diagram;
import dev.baton.platform.http.Bodies;
import dev.baton.platform.http.Routes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Applies a message from an app or a dispatcher to an order of any kind, in one transaction. */
@Service
public class OrderMessages {
    /** Carries a refusal out of a transaction that must commit. */
    private record Outcome(
            @Nullable Answer answer, @Nullable Refusal refusal) {
        Answer orThrow() {
            if (refusal != null) {
                throw refusal;
            }
            return requireNonNull(answer);
        }
    }

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Orders orders;
    private final MessageRules rules;
    private final CourierRules couriers;
    private final OrderDiagrams diagrams;
    private final Steps steps;
    private final Map<Class<?>, InPlace<?>> inPlace;
    private final RefusalLog refusals;
    private final MessageMetrics metrics;
    private final Clock clock;
    private final List<Screening> screenings;
    private final Bodies bodies;
    private final EventLog events;
    private final OrderVersions versions;

    OrderMessages(
            Transactions transactions,
            RequestKeys keys,
            Orders orders,
            MessageRules rules,
            CourierRules couriers,
            OrderDiagrams diagrams,
            Steps steps,
            List<InPlace<?>> inPlace,
            RefusalLog refusals,
            MessageMetrics metrics,
            Clock clock,
            List<Screening> screenings,
            Bodies bodies,
            EventLog events,
            OrderVersions versions) {
        this.transactions = transactions;
        this.keys = keys;
        this.orders = orders;
        this.rules = rules;
        this.couriers = couriers;
        this.diagrams = diagrams;
        this.steps = steps;
        this.bodies = bodies;
        this.events = events;
        this.inPlace = inPlace.stream().collect(Collectors.toMap(InPlace::message, change -> change));
        this.refusals = refusals;
        this.metrics = metrics;
        this.clock = clock;
        this.screenings = screenings;
        this.versions = versions;
    }

    /** Reads the body as one of Baton's messages, or as one that the order's diagram adds. */
    public Answer send(RequestKey key, OrderKind kind, OrderNo no, JsonNode body, @Nullable Integer seen) {
        String name = TypedInput.fold(body.path("name").asText());
        Role sender = key.caller().role();
        Optional<Order> withOwn =
                rules.of(kind).stream().anyMatch(rule -> rule.name().equals(name))
                        ? Optional.empty()
                        : orders.find(no)
                                .filter(order -> rules.ownOf(order)
                                        .anyMatch(rule -> rule.name().equals(name)));
        Class<? extends OrderMessage> type = withOwn.isPresent() ? OwnMessage.class : rules.typeOf(kind);
        OrderMessage message = bodies.read(body.toString(), type);
        return send(
                key,
                kind,
                no,
                message,
                withOwn.isPresent()
                        ? rules.requireOwn(withOwn.get(), message, sender)
                        : rules.require(kind, message, sender),
                seen);
    }

    /**
     * For a route that names the order in its body. The key counts as one of the order's own route, so that a message
     * is a duplicate by whichever route it is repeated.
     */
    public Answer send(Caller caller, String keyField, String key, OrderNo no, JsonNode body) {
        OrderKind kind = orders.get(no).kind();
        return send(
                RequestKey.of(
                        caller, keyField, key, "POST", Routes.PREFIX + "/" + kind.key() + "s/" + no + "/messages"),
                kind,
                no,
                body,
                null);
    }

    private Answer send(
            RequestKey key,
            OrderKind kind,
            OrderNo no,
            OrderMessage message,
            MessageRule rule,
            @Nullable Integer seen) {
        Caller caller = key.caller();
        var reached = new AtomicReference<Step<?>>();
        try {
            Outcome outcome = transactions.run(() -> {
                boolean replay = keys.bind(key, message, no.value()).isPresent();
                // A replay only reads, so it need not wait for the lock.
                Order order = (replay ? orders.find(no) : orders.lock(no))
                        .filter(found -> found.kind() == kind)
                        // Any courier may try to accept an order. Other outsiders get NOT_FOUND.
                        .filter(found -> found.concerns(caller) || caller.role() == Role.COURIER)
                        .orElseThrow(Orders::notFound);
                var step = new Step<>(order, caller, message, clock.instant());
                reached.set(step);
                if (!replay && caller.role().isStaff()) {
                    versions.require(order, seen);
                }
                Optional<Refusal> refusal = replay ? Optional.empty() : screen(step, key);
                if (refusal.isPresent()) {
                    keys.release(key);
                    return new Outcome(null, refusal.get());
                }
                return new Outcome(take(replay ? step : step.on(orders.get(order.no())), caller, rule, replay), null);
            });
            return outcome.orThrow();
        } catch (Refusal refusal) {
            Step<?> step = reached.get();
            if (step == null) {
                throw refusal;
            }
            refusals.note(step, refusal);
            throw step.order().refusing(caller, refusal);
        }
    }

    private Optional<Refusal> screen(Step<?> step, RequestKey key) {
        for (Screening screening : screenings) {
            if (screening.screen(step, key) instanceof Screening.Refuse refuse) {
                return Optional.of(refuse.refusal());
            }
        }
        return Optional.empty();
    }

    private Answer take(Step<?> step, Caller caller, MessageRule rule, boolean replay) {
        Order before = step.order();
        if (!before.concerns(caller)) {
            couriers.admitNonHolder(step, caller, replay);
        }
        if (replay || rules.isRepeat(rule, step, caller)) {
            metrics.duplicate(step.message());
            if (!before.concerns(caller)) {
                return Answer.toFormerHolder(before);
            }
            return Answer.of(
                    before, true, rules.allowed(caller, before), before.status().sentence());
        }
        if (rules.isUsedUp(rule, before)) {
            throw Code.OUT_OF_ORDER.because("该订单已执行过 %s", "This order has had its %s already", rule.name());
        }
        if (!apply(step).orRefuse()) {
            throw Steps.outOfOrder(before, rule.name());
        }
        Order after = orders.get(before.no());
        return Answer.of(after, false, rules.allowed(caller, after), rules.remarkOn(step));
    }

    private Correlation apply(Step<?> step) {
        OrderMessage message = step.message();
        if (step.order().interimWait() != null && !diagrams.takes(message.name(), step.order())) {
            // The boxes around an interim wait may listen for more than the order's status allows.
            return new Correlation.NotAwaited();
        }
        if (message instanceof OwnMessage && diagrams.takes(message.name(), step.order())) {
            events.append(step, step.order().state(), "step_done");
        }
        return diagrams.effectOf(message.name(), step.order()).equals(Optional.of(Diagram.Effect.IN_PLACE))
                ? steps.applyInPlace(step, requireNonNull(inPlace.get(message.getClass()), message.name()))
                : steps.correlate(step);
    }
}
