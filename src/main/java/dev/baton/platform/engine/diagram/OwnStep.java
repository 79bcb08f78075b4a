package dev.baton.platform.engine.diagram;

import dev.baton.core.Bilingual;
import dev.baton.core.Role;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A step that an operator has drawn. Its {@code name} is its label. */
public sealed interface OwnStep {

    Bilingual name();

    /** The message that ends it, if it is a receive task. */
    default Optional<String> awaited() {
        return this instanceof Message step ? Optional.of(step.message()) : Optional.empty();
    }

    /** A person, a table and a worker are three ways to get one outcome from a list. */
    sealed interface Choice extends OwnStep {
        List<String> outcomes();
    }

    record Task(Bilingual name, List<String> outcomes, Role decidedBy) implements Choice {}

    record Table(Bilingual name, List<String> outcomes, String decision) implements Choice {}

    /**
     * An external task.
     *
     * @param errors the codes that its boundary events catch. Empty text stands for any.
     * @param answerWithin after which a person is asked
     */
    record Worker(Bilingual name, List<String> outcomes, String topic, Set<String> errors, Duration answerWithin)
            implements Choice {

        public boolean catches(String error) {
            return errors.contains(error) || errors.contains("");
        }
    }

    record Message(Bilingual name, String message, Set<Role> senders) implements OwnStep {}

    record Pause(Bilingual name) implements OwnStep {}

    record Notify(Bilingual name, Set<Role> to, Bilingual text) implements OwnStep {}
}
