package dev.baton.desk.matter;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import dev.baton.core.OrderNo;
import dev.baton.desk.decision.Recoveries;
import dev.baton.platform.engine.correlation.DeferredMessages;
import dev.baton.platform.engine.correlation.ProcessState;
import dev.baton.platform.engine.correlation.ProcessStates;
import dev.baton.platform.engine.correlation.StopCause;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Builds the open matters for stopped processes, which cannot continue without an admin. */
@Component
record StoppedProcesses(ProcessStates states, DeferredMessages deferred, Clock clock) {
    private static final Bilingual KEPT = new Bilingual(
            "已收到的款项或回执已保留，恢复后自动生效",
            "A payment or a result has arrived. It is kept, and applied once the process is back");
    private static final Bilingual ACTIVATE =
            new Bilingual("请在 Cockpit 中激活该流程定义", "Activate this definition in Cockpit");

    Stream<OpenMatters.Matter> all() {
        Map<String, DeferredMessages.Deferred> waiting = deferred.next().stream()
                .collect(Collectors.toMap(
                        DeferredMessages.Deferred::businessKey, message -> message, (one, other) -> one, HashMap::new));
        var matters = new ArrayList<OpenMatters.Matter>();
        for (ProcessState state : states.stopped()) {
            matters.add(matter(state, waiting.remove(state.businessKey()) != null));
        }
        List<String> definitions = states.suspendedDefinitions();
        for (String name : definitions) {
            matters.add(blocked(name, null, ACTIVATE, clock.instant()));
        }
        // The remaining deferred messages have no stopped instance; they need to start a new instance of a suspended
        // definition.
        if (!definitions.isEmpty()) {
            waiting.values()
                    .forEach(message -> matters.add(blocked(
                            message.businessKey(),
                            states.find(message.businessKey())
                                    .map(ProcessState::orderNo)
                                    .orElse(null),
                            KEPT,
                            message.deferredAt())));
        }
        return matters.stream();
    }

    Optional<OpenMatters.Matter> about(OrderNo orderNo) {
        return states.find(orderNo.value())
                .filter(state -> state.stopCause() != null)
                .map(state -> matter(state, deferred.existFor(state.businessKey())));
    }

    private static OpenMatters.Matter matter(ProcessState state, boolean hasKept) {
        boolean isOrder = state.businessKey().equals(state.orderNo());
        return new OpenMatters.Matter(
                Recoveries.KIND,
                state.businessKey(),
                state.businessKey(),
                state.orderNo() == null ? null : new OrderNo(state.orderNo()),
                List.of(requireNonNull(state.stopCause()).name()),
                hasKept ? KEPT : null,
                isOrder ? List.of("RESTORE", "END") : List.of("RESTORE"),
                state.since());
    }

    private static OpenMatters.Matter blocked(String label, @Nullable String orderNo, Bilingual detail, Instant since) {
        return new OpenMatters.Matter(
                Recoveries.KIND,
                label,
                label,
                orderNo == null ? null : new OrderNo(orderNo),
                List.of(StopCause.DEFINITION_SUSPENDED.name()),
                detail,
                List.of(),
                since);
    }
}
