package dev.baton.platform.engine.task;

import dev.baton.core.Bilingual;

/** Published before the process leaves an operator's user task, since no delegate follows to log the decision. */
public record OwnTaskDecided(String process, Bilingual task, Decision decision) {}
