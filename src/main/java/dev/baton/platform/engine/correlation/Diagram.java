package dev.baton.platform.engine.correlation;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one diagram says about each status of its rows: where the process waits, and which messages it takes there. */
public record Diagram(String process, List<Wait> waits, Set<String> forwardMessages) {
    /** What a message does to the token. */
    public enum Effect {
        /** It ends the wait and leads on to the next status. */
        FORWARD,
        /** It leaves the wait by another way, through an interrupting event. */
        INTERRUPT,
        /** It starts a branch beside the wait, through a non-interrupting event. */
        BRANCH,
        /** It changes the row and moves no token. The wait lists it in the property {@code inPlace}. */
        IN_PLACE
    }

    /**
     * An element with the property {@code status}: a wait, or the end event of a final status. One with
     * {@code keepsStatus} is an interim wait, which a row passes on its way to that status's own.
     *
     * @param messages all that can arrive there, including those of boundary events and outer scopes
     * @param deadline the setting that says how long the wait may last
     * @param fromAppointment whether that time counts from the order's appointment, if it has a later one
     */
    public record Wait(
            String status,
            boolean interim,
            String elementId,
            Map<String, Effect> messages,
            @Nullable String deadline,
            boolean fromAppointment) {
        /** Where a row stands at this wait: its status, or an interim wait's id. */
        public String place() {
            return interim ? elementId : status;
        }
    }

    Diagram(String process, List<Wait> waits) {
        this(
                process,
                waits,
                waits.stream()
                        .flatMap(wait -> wait.messages().entrySet().stream())
                        .filter(message -> message.getValue() == Effect.FORWARD)
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toUnmodifiableSet()));
    }

    public Optional<Wait> waitAt(String place) {
        return waits.stream().filter(wait -> wait.place().equals(place)).findAny();
    }

    /** Empty if the message is not taken at this place. */
    public Optional<Effect> effectOf(String message, String place) {
        return waitAt(place).map(wait -> wait.messages().get(message));
    }

    /** Compares only the forward messages, since an instance may be running on an older version of the diagram. */
    boolean agrees(String place, Collection<String> awaited) {
        return waitAt(place)
                .filter(wait -> forward(wait.messages().keySet()).equals(forward(awaited)))
                .isPresent();
    }

    private List<String> forward(Collection<String> messages) {
        return messages.stream().filter(forwardMessages::contains).sorted().toList();
    }
}
