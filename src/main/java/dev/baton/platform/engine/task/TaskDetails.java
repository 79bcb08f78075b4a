package dev.baton.platform.engine.task;

import java.util.List;

/** What the desk knows about a task, and the engine does not. */
public interface TaskDetails {
    Urgency urgencyOf(String kind, List<String> causes);

    /** The amounts, notes and phones that the decision needs, as lines of plain text in both languages. */
    String about(OpenTask task);

    /** Whether the form may offer a merchant as the liable party. */
    boolean hasMerchant(OpenTask task);
}
