package dev.baton.platform.engine.diagram;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one diagram says about each status of its rows: where the process waits, and which messages it takes there. */
public record Diagram(
        String process, List<Wait> waits, Set<String> forwardMessages, Map<String, TaskKind> tasks, OwnChanges own) {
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

    /** As the engine will run it, with the operator's changes. */
    public static Diagram of(byte[] drawn) {
        return DiagramReader.read(BpmnFile.trusted(EngineXml.of(drawn)), OwnChanges.of(drawn));
    }

    /** For a process of the operator's own, which has no statuses. */
    public static Diagram empty(String process) {
        return new Diagram(process, List.of(), Set.of(), Map.of(), OwnChanges.NONE);
    }

    public Optional<Wait> waitAt(String place) {
        return waits.stream().filter(wait -> wait.place().equals(place)).findAny();
    }

    public List<String> placesTaking(String message) {
        return waits.stream()
                .filter(wait -> wait.messages().containsKey(message))
                .map(Wait::place)
                .toList();
    }

    /** Empty if the message is not taken at this place. */
    public Optional<Effect> effectOf(String message, String place) {
        return waitAt(place).map(wait -> wait.messages().get(message));
    }

    /**
     * An operator's wait accepts its own message. It also accepts Baton's messages for that status, such as CANCEL,
     * except those that move the order forward. An enclosing subprocess must listen for them.
     */
    public Optional<Effect> effectOf(String message, String status, @Nullable String interimWait) {
        if (interimWait == null || !own.steps().containsKey(interimWait)) {
            return effectOf(message, requireNonNullElse(interimWait, status));
        }
        Optional<Effect> here = effectOf(message, interimWait);
        return here.filter(Effect.FORWARD::equals)
                .or(() -> effectOf(message, status)
                        .flatMap(usual -> usual == Effect.IN_PLACE ? Optional.of(usual) : here));
    }

    /** The time that the operator has drawn for this status, if any. */
    public Optional<Duration> drawnTime(String status) {
        return waitAt(status).map(wait -> own.times().get(wait.elementId()));
    }

    /**
     * Compares only the forward messages, since an instance may be running on another version of the diagram. At a wait
     * that only that version has, none of these may be awaited.
     */
    public boolean agrees(String place, Collection<String> awaited) {
        return waitAt(place)
                .map(wait -> forward(wait.messages().keySet()))
                .orElse(List.of())
                .equals(forward(awaited));
    }

    private List<String> forward(Collection<String> messages) {
        return messages.stream().filter(forwardMessages::contains).sorted().toList();
    }
}
