package dev.baton.support;

import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/**
 * Camunda's pages find their engine in a static registry, which any other Baton in this JVM overwrites. So each class
 * starts its own.
 */
public abstract class CockpitTest extends BatonTest {

    private static TestBaton own;

    @BeforeAll
    static void start() {
        own = new TestBaton();
    }

    @AfterAll
    static void stop() {
        own.stop();
    }

    @Override
    protected TestBaton server() {
        return own;
    }
}
