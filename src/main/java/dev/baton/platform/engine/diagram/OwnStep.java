package dev.baton.platform.engine.diagram;

import dev.baton.core.Bilingual;
import dev.baton.core.Role;
import java.util.List;
import java.util.Set;

/** A step that an operator has drawn. Its {@code name} is its label. */
public sealed interface OwnStep {
    Bilingual name();

    record Task(Bilingual name, List<String> outcomes, Role decidedBy) implements OwnStep {}

    record Message(Bilingual name, String message, Set<Role> senders) implements OwnStep {}

    record Pause(Bilingual name) implements OwnStep {}

    record Notify(Bilingual name, Set<Role> to, Bilingual text) implements OwnStep {}
}
