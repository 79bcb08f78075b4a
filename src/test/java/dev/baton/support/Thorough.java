package dev.baton.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/**
 * Runs with {@code -Pthorough} only, to keep CI under a quarter of an hour: most of these start Baton again and again.
 */
@Tag("thorough")
@Retention(RetentionPolicy.RUNTIME)
public @interface Thorough {}
