package dev.baton.engine;

/** Published before a job or a person moves a process. Whoever owns that process takes the lock that guards it. */
public record EngineWillAct(String process, String businessKey) {}
