package dev.baton.platform.engine.correlation;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Where a process waits in each status of its row. The diagram marks those elements with the property {@code status}.
 *
 * @param forwardMessages the messages of the marked receive tasks, each of which leads on to the next status
 */
public record Diagram(String process, List<Wait> waits, Set<String> forwardMessages) {
    /** {@code messages} are all that can be correlated there, those of boundary events and outer scopes included. */
    public record Wait(String status, String elementId, Set<String> messages) {}

    public Optional<Wait> waitAt(String status) {
        return waits.stream().filter(wait -> wait.status().equals(status)).findAny();
    }

    /** Only forward messages are compared, since an instance may be running on an older version of the diagram. */
    boolean agrees(String status, Collection<String> awaited) {
        return waitAt(status)
                .filter(wait -> forward(wait.messages()).equals(forward(awaited)))
                .isPresent();
    }

    private List<String> forward(Collection<String> messages) {
        return messages.stream().filter(forwardMessages::contains).sorted().toList();
    }
}
