package dev.baton.platform.engine.task;

import java.time.Duration;

/** How soon a person should look at something. It gives a task its priority and its due time in Tasklist. */
public enum Urgency {
    URGENT(90, Duration.ofMinutes(10)),
    USUAL(50, Duration.ofHours(1)),
    CAN_WAIT(20, Duration.ofDays(1));

    final int priority;
    final Duration within;

    Urgency(int priority, Duration within) {
        this.priority = priority;
        this.within = within;
    }
}
