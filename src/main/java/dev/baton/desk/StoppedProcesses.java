package dev.baton.desk;

import static java.util.Objects.requireNonNull;

import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.platform.engine.correlation.KeptMessages;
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
class StoppedProcesses {
    private static final Sentence KEPT = new Sentence(
            "已收到的款项或回执已保留，恢复后自动生效",
            "A payment or a result has arrived. It is kept, and applied once the process is back");
    private static final Sentence ACTIVATE = new Sentence("请在 Cockpit 中激活该流程定义", "Activate this definition in Cockpit");

    private final ProcessStates states;
    private final KeptMessages kept;
    private final Clock clock;

    StoppedProcesses(ProcessStates states, KeptMessages kept, Clock clock) {
        this.states = states;
        this.kept = kept;
        this.clock = clock;
    }

    Stream<OpenMatters.Matter> all() {
        Map<String, KeptMessages.Kept> waiting = kept.next().stream()
                .collect(Collectors.toMap(
                        KeptMessages.Kept::businessKey, message -> message, (one, other) -> one, HashMap::new));
        var matters = new ArrayList<OpenMatters.Matter>();
        for (ProcessState state : states.stopped()) {
            matters.add(matter(state, waiting.remove(state.businessKey()) != null));
        }
        List<String> definitions = states.suspendedDefinitions();
        for (String name : definitions) {
            matters.add(blocked(name, null, ACTIVATE, clock.instant()));
        }
        // The remaining kept messages have no stopped instance; they need to start a new instance of a suspended
        // definition.
        if (!definitions.isEmpty()) {
            waiting.values()
                    .forEach(message -> matters.add(blocked(
                            message.businessKey(),
                            states.find(message.businessKey())
                                    .map(ProcessState::orderNo)
                                    .orElse(null),
                            KEPT,
                            message.keptAt())));
        }
        return matters.stream();
    }

    Optional<OpenMatters.Matter> about(OrderNo orderNo) {
        return states.find(orderNo.value())
                .filter(state -> state.stopCause() != null)
                .map(state -> matter(state, kept.existFor(state.businessKey())));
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

    private static OpenMatters.Matter blocked(String label, @Nullable String orderNo, Sentence detail, Instant since) {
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
