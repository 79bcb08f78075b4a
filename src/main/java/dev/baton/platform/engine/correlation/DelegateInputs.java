package dev.baton.platform.engine.correlation;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Passes the input of the current engine command, such as a message's step or a person's decision, to delegates. They
 * run on the caller's thread, so a thread-local is enough. The input keeps its type, is visible in called and calling
 * processes, and is never stored as a process variable. A timer has no input.
 */
public final class DelegateInputs {

    private static final ThreadLocal<List<Object>> CURRENT = ThreadLocal.withInitial(List::of);

    private DelegateInputs() {}

    public static <T> Optional<T> find(Class<T> type) {
        return CURRENT.get().stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    public static <T> T get(Class<T> type) {
        return find(type)
                .orElseThrow(
                        () -> new IllegalStateException("This task was reached without a " + type.getSimpleName()));
    }

    static <R> R during(Supplier<R> command, Object... inputs) {
        List<Object> outer = CURRENT.get();
        CURRENT.set(List.of(inputs));
        try {
            return command.get();
        } finally {
            CURRENT.set(outer);
        }
    }
}
