package dev.baton.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** Runs with {@code -Pthorough} only, to keep CI under 45 minutes on a busy machine. */
@Tag("thorough")
@Retention(RetentionPolicy.RUNTIME)
public @interface Thorough {}
