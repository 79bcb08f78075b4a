package dev.baton.platform.engine.correlation;

import dev.baton.platform.engine.lean.LeanSessions;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.camunda.bpm.engine.RuntimeService;
import org.camunda.bpm.engine.impl.interceptor.CommandExecutor;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/**
 * The only entry point to a running process, for messages, timers and decisions. It locks the row and checks that the
 * row and its instance agree before the process moves. It joins the caller's transaction.
 */
@Component
public class Correlator {
    private final ProcessStates states;

    /** Resolved lazily to avoid a dependency cycle: the engine's own interceptors use this class. */
    private final Supplier<CommandExecutor> commands;

    private final Supplier<RuntimeService> runtime;

    Correlator(ProcessStates states, ObjectProvider<CommandExecutor> commands, ObjectProvider<RuntimeService> runtime) {
        this.states = states;
        this.commands = SingletonSupplier.of(commands::getObject);
        this.runtime = SingletonSupplier.of(runtime::getObject);
    }

    /** Hands a message to whatever waits for it. The delegates find {@code inputs} in {@link DelegateInputs}. */
    public Correlation correlate(String process, String businessKey, String message, Object... inputs) {
        return enter(process, businessKey, state -> {
            Optional<ProcessState.Subscription> waiting = state.subscriptions().stream()
                    .filter(subscription -> subscription.message().equals(message))
                    .findFirst();
            waiting.ifPresent(subscription -> Processes.run(() -> trigger(state, subscription), inputs));
            return waiting.isPresent();
        });
    }

    /**
     * For a timer, a decision, or a change that moves no token. {@code work} returns whether it applied, and is not run
     * once the row has ended.
     */
    public Correlation run(String process, String businessKey, BooleanSupplier work) {
        return enter(process, businessKey, state -> work.getAsBoolean());
    }

    private Correlation enter(String process, String businessKey, Predicate<ProcessState> work) {
        Optional<ProcessState> state = states.lock(process, businessKey);
        Optional<StopCause> stopCause = state.map(ProcessState::stopCause);
        if (stopCause.isPresent()) {
            return new Correlation.Unable(stopCause.get());
        }
        return state.isPresent() && work.test(state.get()) ? new Correlation.Applied() : new Correlation.NotAwaited();
    }

    /** Names the waiting execution, since PostgreSQL would plan the engine's own search again for every message. */
    private boolean trigger(ProcessState state, ProcessState.Subscription waiting) {
        return commands.get().execute(context -> {
            LeanSessions.load(context, state.instanceIds());
            runtime.get().messageEventReceived(waiting.message(), waiting.executionId());
            return true;
        });
    }
}
