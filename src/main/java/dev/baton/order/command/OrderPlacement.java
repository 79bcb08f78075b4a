package dev.baton.order.command;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Role;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderMessage;
import dev.baton.order.Step;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.SerialNumbers;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Places an order of any kind and starts its process in one transaction, once per request key. */
@Service
public class OrderPlacement {

    /** The fields that every request for a new order has. */
    public interface Request {

        @Nullable Id customerId();

        @Nullable OrderNo orderNo();
    }

    /** Stores the order with {@link OrderTable#open}, and its row in the errand or ride table. */
    public interface Opening {
        Order open(OrderNo no, Id customerId, Instant now);
    }

    private record Create(Fen amountFen) implements OrderMessage {}

    private final RequestKeys keys;
    private final EventLog events;
    private final Processes processes;
    private final Clock clock;
    private final Transactions transactions;
    private final SerialNumbers numbers;

    OrderPlacement(
            RequestKeys keys,
            EventLog events,
            Processes processes,
            Clock clock,
            Transactions transactions,
            SerialNumbers numbers) {
        this.keys = keys;
        this.events = events;
        this.processes = processes;
        this.clock = clock;
        this.transactions = transactions;
        this.numbers = numbers;
    }

    /** @param load starts the queries that the opening needs, which then share the round trip of the key */
    public <V> Placed<V> place(
            OrderKind kind,
            RequestKey key,
            Request request,
            Supplier<Opening> load,
            BiFunction<Caller, OrderNo, V> view) {
        Caller caller = key.caller();
        Id customerId = customer(caller, request);
        OrderNo no = requireNonNullElse(
                request.orderNo(), new OrderNo(numbers.next(kind.name().charAt(0))));
        return transactions.run(() -> {
            Supplier<Optional<String>> binding = keys.bind(key, request, no.value());
            Opening opening = load.get();
            Optional<String> earlier = binding.get();
            if (earlier.isEmpty()) {
                Instant now = clock.instant();
                Order order = opening.open(no, customerId, now);
                events.begin(new Step<>(order, caller, new Create(order.amount()), now));
                processes.start(kind.key(), no);
            }
            return Placed.of(view.apply(caller, earlier.map(OrderNo::new).orElse(no)), earlier.isPresent());
        });
    }

    /** An admin or a merchant places an order for someone else. Only an admin chooses its number. */
    private static Id customer(Caller caller, Request request) {
        Id named = request.customerId();
        if (request.orderNo() != null && caller.role() != Role.ADMIN) {
            throw Code.FORBIDDEN.because("只有管理员可以指定 orderNo", "Only an admin may give orderNo");
        }
        if (caller.role() != Role.CUSTOMER) {
            return Fields.required("customerId", named);
        }
        if (named != null && !named.equals(caller.subject())) {
            throw Code.FORBIDDEN.because("顾客不能替别人下单", "A customer may not give another customerId");
        }
        return caller.subject();
    }
}
