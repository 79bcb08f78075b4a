package dev.baton.support;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** Runs with {@code -Pslow}, as in CI, and is left out of a plain {@code mvn verify} to keep that under 20 minutes. */
@Tag("slow")
@Retention(RetentionPolicy.RUNTIME)
public @interface Slow {}
