package dev.baton.platform.engine.task;

import dev.baton.core.Sentence;

/** Published before the process leaves an operator's user task, since no delegate follows to log the decision. */
public record OwnTaskDecided(String process, Sentence task, Decision decision) {}
