package dev.baton.platform.engine.task;

/** What the desk knows about a task, and the engine does not. */
public interface TaskBriefing {
    Urgency urgencyOf(String kind);

    /** The amounts, notes and phones that the decision needs, as lines of plain text in both languages. */
    String about(OpenTask task);
}
