package dev.baton.platform.engine.task;

import dev.baton.core.Actor;
import dev.baton.core.Bilingual;

/**
 * Published before the process leaves an operator's user task or external task, since no delegate follows to log it.
 */
public record OwnStepDecided(
        String process, String businessKey, Bilingual step, Actor by, String outcome, String reason) {}
