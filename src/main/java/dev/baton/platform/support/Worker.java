package dev.baton.platform.support;

import java.util.function.BooleanSupplier;

/** Declared as a bean for each background thread that Baton cannot do without. The liveness probe asks them all. */
public record Worker(String name, BooleanSupplier isAlive) {}
