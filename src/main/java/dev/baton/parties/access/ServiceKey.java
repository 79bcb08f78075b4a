package dev.baton.parties.access;

import dev.baton.core.Editable;
import dev.baton.core.Id;
import java.util.List;

/**
 * What an operator's back end signs in with. It can ask for customers', couriers' and merchants' tokens and work on
 * external tasks, and nothing else.
 *
 * @param topics the external tasks that it may work on
 */
public record ServiceKey(Id id, String name, boolean enabled, List<String> topics) implements Editable {

    /** Its name among the holders of tokens. */
    static String holder(Id id) {
        return "KEY:" + id;
    }
}
