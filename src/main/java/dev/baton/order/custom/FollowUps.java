package dev.baton.order.custom;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.core.TypedInput;
import dev.baton.order.OrderTable;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.diagram.DiagramFolder;
import dev.baton.platform.engine.diagram.OwnStep;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** An order's follow-ups: what they wait for, and the messages that end such a wait. */
@Service
public class FollowUps {

    /** @param message the one that ends the step at which it waits */
    public record FollowUp(
            String followUpNo,
            Bilingual name,
            Instant startedAt,
            @Nullable Instant endedAt,
            @Nullable Bilingual waitsAt,
            @Nullable String message) {}

    @Schema(example = "{\"name\": \"CALLED_BACK\"}")
    public record FollowUpMessage(
            @NotNull @Size(min = 1, max = 64) String name) {}

    public record FollowUpAnswer(OrderNo orderNo, boolean duplicate) {}

    private final FollowUpTable table;
    private final OrderTable orders;
    private final Diagrams diagrams;
    private final DiagramFolder folder;
    private final Correlator correlator;
    private final RequestKeys keys;

    FollowUps(
            FollowUpTable table,
            OrderTable orders,
            Diagrams diagrams,
            DiagramFolder folder,
            Correlator correlator,
            RequestKeys keys) {
        this.table = table;
        this.orders = orders;
        this.diagrams = diagrams;
        this.folder = folder;
        this.correlator = correlator;
        this.keys = keys;
    }

    public List<FollowUp> of(OrderNo orderNo) {
        return table.of(orders.get(orderNo).no()).stream()
                .map(row -> {
                    Optional<OwnStep> step = stepOf(row);
                    return new FollowUp(
                            row.number(),
                            nameOf(row.process()),
                            row.startedAt(),
                            row.endedAt(),
                            step.map(OwnStep::name).orElse(null),
                            step.flatMap(OwnStep::awaited).orElse(null));
                })
                .toList();
    }

    /** Every follow-up of the order that waits for this message from this caller takes it. */
    public FollowUpAnswer send(RequestKey key, OrderNo orderNo, FollowUpMessage message) {
        Caller caller = key.caller();
        String name = TypedInput.fold(message.name());
        OrderNo no = orders.getFor(caller, orderNo).no();
        return keys.once(
                key,
                message,
                no.value(),
                () -> {
                    boolean taken = false;
                    for (FollowUpTable.Row row : table.of(no)) {
                        if (stepOf(row).orElse(null) instanceof OwnStep.Message step
                                && step.message().equals(name)
                                && step.senders().stream().anyMatch(caller.role()::covers)) {
                            taken |= correlator
                                    .correlate(row.process(), row.number(), name)
                                    .orRefuse();
                        }
                    }
                    if (!taken) {
                        throw Code.OUT_OF_ORDER.because(
                                "该订单没有后续流程在等待您发送 %s", "No follow-up of this order waits for %s from you", name);
                    }
                    return new FollowUpAnswer(no, false);
                },
                earlier -> new FollowUpAnswer(no, true));
    }

    private Optional<OwnStep> stepOf(FollowUpTable.Row row) {
        return Optional.ofNullable(row.waitsAt())
                .map(diagrams.of(row.process(), row.diagram()).own().steps()::get);
    }

    /** Its key, once it has left the folder. */
    private Bilingual nameOf(String key) {
        return folder.ownProcesses().stream()
                .filter(process -> process.key().equals(key))
                .map(DiagramFolder.OwnProcess::name)
                .findAny()
                .orElse(new Bilingual(key, key));
    }
}
