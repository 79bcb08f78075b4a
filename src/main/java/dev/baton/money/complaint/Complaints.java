package dev.baton.money.complaint;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Sentence;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderStatus;
import dev.baton.order.Orders;
import dev.baton.order.Step;
import dev.baton.order.photo.Photos;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.SerialNumbers;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

/** Takes a customer's complaint and starts its process. */
@Service
public class Complaints {

    @Schema(example = """
        {"kind": "DAMAGED", "note": "汤洒了一半"}""")
    public record NewComplaint(
            @NotNull Complaint.Kind kind,
            @Nullable @Size(max = MAX_TEXT) String note,
            @Nullable @Size(max = Photos.MAX_FOR_AN_ORDER) List<@NotNull Id> photoIds)
            implements OrderMessage {
        @Override
        public String name() {
            return "COMPLAIN";
        }

        @Override
        public Object facts() {
            return new NewComplaint(kind, note, null);
        }
    }

    public record FiledComplaint(@JsonUnwrapped Complaint complaint, boolean duplicate) {}

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Orders orders;
    private final EventLog events;
    private final ComplaintTable table;
    private final Photos photos;
    private final Processes processes;
    private final BusinessZone zone;
    private final Clock clock;
    private final Duration within;

    Complaints(
            Transactions transactions,
            RequestKeys keys,
            Orders orders,
            EventLog events,
            ComplaintTable table,
            Photos photos,
            Processes processes,
            BusinessZone zone,
            Clock clock,
            @Value("${baton.complaint.within}") Duration within) {
        this.transactions = transactions;
        this.keys = keys;
        this.orders = orders;
        this.events = events;
        this.table = table;
        this.photos = photos;
        this.processes = processes;
        this.zone = zone;
        this.clock = clock;
        this.within = within;
    }

    public FiledComplaint file(RequestKey key, OrderNo no, NewComplaint request) {
        String complaintNo = nextNumber();
        return transactions.run(() -> {
            Optional<String> earlier = keys.bind(key, request, complaintNo);
            if (earlier.isEmpty()) {
                Order order = orders.lock(no)
                        .filter(found -> found.isPlacedBy(key.caller()))
                        .orElseThrow(Orders::notFound);
                open(complaintNo, new Step<>(order, key.caller(), request, clock.instant()));
            }
            return new FiledComplaint(table.get(earlier.orElse(complaintNo)), earlier.isPresent());
        });
    }

    private void open(String complaintNo, Step<NewComplaint> step) {
        Order order = step.order();
        whyNot(order, step.at()).ifPresent(why -> {
            throw Code.OUT_OF_ORDER.because(why).at(order.status());
        });
        NewComplaint request = step.message();
        List<String> photoIds = Stream.ofNullable(request.photoIds())
                .flatMap(List::stream)
                .map(id -> photos.find(order.no(), id.value())
                        .orElseThrow(() ->
                                Refusal.invalid("photoIds", "中有不属于该订单的照片", "names a photo that is not this order's"))
                        .photoId())
                .distinct()
                .toList();
        table.insert(new Complaint(
                complaintNo, order.no(), request.kind(), request.note(), photoIds, Complaint.Status.OPEN, step.at()));
        // Baton's own events are shown to all parties and never erased, so they carry no typed text.
        events.append(
                step.actor() instanceof Caller ? step : step.with(new NewComplaint(request.kind(), null, null)),
                order.state(),
                "complained");
        processes.startForOrder(order.no(), "COMPLAINT_FILED", complaintNo);
    }

    private Optional<Sentence> whyNot(Order order, Instant now) {
        if (order.status() != OrderStatus.COMPLETED) {
            return Optional.of(new Sentence("%s；只有已完成的订单可以投诉", "%s; only a completed order takes a complaint")
                    .with(order.status().sentence()));
        }
        if (now.isAfter(order.state().since().plus(within))) {
            return Optional.of(new Sentence("投诉期限已过", "The time for a complaint is over"));
        }
        return table.of(order.no()).stream()
                .filter(earlier -> earlier.status() == Complaint.Status.OPEN)
                .findAny()
                .map(open -> new Sentence("该订单已有投诉在处理中", "A complaint about this order is open already"));
    }

    /**
     * Opens a complaint for a problem that was reported before the order completed. The caller holds the order's lock.
     */
    public void carryOver(Order order, Complaint.Kind kind, @Nullable String note) {
        if (whyNot(order, clock.instant()).isEmpty()) {
            open(
                    nextNumber(),
                    new Step<>(order, Actor.Unattended.BATON, new NewComplaint(kind, note, null), clock.instant()));
        }
    }

    private String nextNumber() {
        return SerialNumbers.next('Q', zone.day(clock.instant()));
    }
}
