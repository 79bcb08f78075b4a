package dev.baton.platform.engine.diagram;

import dev.baton.core.Role;
import dev.baton.core.Sentence;
import java.util.List;
import java.util.Set;

/** A step that an operator has drawn. Its {@code name} is its label. */
public sealed interface OwnStep {
    Sentence name();

    record Task(Sentence name, List<String> outcomes, Role decidedBy) implements OwnStep {}

    record Message(Sentence name, String message, Set<Role> senders) implements OwnStep {}

    record Pause(Sentence name) implements OwnStep {}

    record Notify(Sentence name, Set<Role> to, Sentence text) implements OwnStep {}
}
