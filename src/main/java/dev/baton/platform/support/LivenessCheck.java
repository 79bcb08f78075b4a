package dev.baton.platform.support;

import java.util.function.BooleanSupplier;

/** Declared as a bean for each essential background thread. The liveness probe checks them all. */
public record LivenessCheck(String name, BooleanSupplier isAlive) {}
