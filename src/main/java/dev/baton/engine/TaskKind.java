package dev.baton.engine;

import java.util.List;

/** Declared as a bean for each user task in a diagram: what the desk calls it, and how it may end. */
public record TaskKind(String elementId, String kind, List<String> outcomes) {}
