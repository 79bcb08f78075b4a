package dev.baton.money.complaint;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Actor;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.money.payment.charge.Charge;
import dev.baton.money.payment.charge.ChargeTable;
import dev.baton.money.payment.refund.Refunds;
import dev.baton.order.EventLog;
import dev.baton.order.Order;
import dev.baton.order.OrderMessage;
import dev.baton.order.Step;
import dev.baton.order.command.Command;
import dev.baton.order.command.OrderCommands;
import dev.baton.order.photo.Photos;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.idempotency.RequestKey;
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

/** Takes a complaint and starts its process. */
@Service
public class Complaints {

    @Schema(example = """
        {"kind": "DAMAGED", "note": "汤洒了一半"}""")
    public record NewComplaint(
            @NotNull Complaint.Kind kind,
            @Nullable @Size(max = MAX_TEXT) String note,

            @Nullable @Size(max = Photos.MAX_FOR_EACH_PERSON) List<@NotNull Id> photoIds)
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

    private final EventLog events;
    private final ComplaintTable table;
    private final Photos photos;
    private final Processes processes;
    private final Clock clock;
    private final Duration within;
    private final Refunds refunds;
    private final ChargeTable charges;
    private final OrderCommands commands;
    private final SerialNumbers numbers;

    Complaints(
            EventLog events,
            ComplaintTable table,
            Photos photos,
            Processes processes,
            Clock clock,
            @Value("${baton.complaint.within}") Duration within,
            Refunds refunds,
            ChargeTable charges,
            OrderCommands commands,
            SerialNumbers numbers) {
        this.events = events;
        this.table = table;
        this.photos = photos;
        this.processes = processes;
        this.clock = clock;
        this.within = within;
        this.refunds = refunds;
        this.charges = charges;
        this.commands = commands;
        this.numbers = numbers;
    }

    public FiledComplaint file(RequestKey key, OrderNo no, NewComplaint request) {
        String complaintNo = nextNumber();
        return commands.run(
                new Command<>(key, no, request, complaintNo),
                step -> {
                    open(complaintNo, key.caller().role(), step);
                    return new FiledComplaint(table.get(complaintNo), false);
                },
                (step, earlier) -> new FiledComplaint(table.get(earlier), true));
    }

    private void open(String complaintNo, Role complainant, Step<NewComplaint> step) {
        Order order = step.order();
        whyNot(order, complainant, step.at()).ifPresent(why -> {
            throw Code.OUT_OF_ORDER.because(why);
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
                complaintNo,
                order.no(),
                request.kind(),
                request.note(),
                photoIds,
                Complaint.Status.OPEN,
                step.at(),
                complainant));
        // Baton's own events are shown to all parties and never erased, so they carry no typed text.
        events.note(
                step.actor() instanceof Caller ? step : step.with(new NewComplaint(request.kind(), null, null)),
                "complained");
        processes.startForOrder(order.no(), "COMPLAINT_FILED", complaintNo);
    }

    private Optional<Bilingual> whyNot(Order order, Role complainant, Instant now) {
        if (!order.status().isFinal()) {
            return Optional.of(new Bilingual("%s；订单结束后才能投诉", "%s; you can complain once it has ended")
                    .with(order.status().text()));
        }
        if (order.status().isCalledOff() && !hasCost(order, complainant)) {
            return Optional.of(
                    new Bilingual("%s，且没有产生费用，不能投诉", "%s and has cost you nothing, so you cannot complain about it")
                            .with(order.status().text()));
        }
        if (now.isAfter(order.state().since().plus(within))) {
            return Optional.of(new Bilingual("投诉期限已过", "The time for a complaint is over"));
        }
        // A second complaint about a fee would suspend the debt again.
        boolean onlyOnce = order.status().isCalledOff() || complainant == Role.MERCHANT;
        return table.of(order.no()).stream()
                .filter(earlier ->
                        earlier.filedBy() == complainant && (onlyOnce || earlier.status() == Complaint.Status.OPEN))
                .findAny()
                .map(earlier -> earlier.status() == Complaint.Status.OPEN
                        ? new Bilingual("该订单已有投诉在处理中", "A complaint about this order is open already")
                        : new Bilingual("您对该订单的投诉已处理过", "Your complaint about this order has been decided already"));
    }

    private boolean hasCost(Order calledOff, Role complainant) {
        return complainant == Role.MERCHANT
                ? refunds.isPaid(calledOff.no())
                : !refunds.refundable(calledOff.no()).isZero()
                        || charges.of(calledOff).stream().anyMatch(charge -> charge.status() == Charge.Status.DUE);
    }

    /** Opens a complaint in a party's name, about an order that has just ended. The caller holds the order's lock. */
    public void openFor(Role complainant, Order order, Complaint.Kind kind, @Nullable String note) {
        if (whyNot(order, complainant, clock.instant()).isEmpty()) {
            open(
                    nextNumber(),
                    complainant,
                    new Step<>(order, Actor.Unattended.BATON, new NewComplaint(kind, note, null), clock.instant()));
        }
    }

    private String nextNumber() {
        return numbers.next('Q');
    }
}
