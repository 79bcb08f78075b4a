package dev.baton.platform.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.support.TestBaton;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** The same paths with the same results, while every delegate is run twice in a row. */
class DelegatesRunTwiceTest extends DiagramPathsTest {

    @BeforeAll
    static void repeatDelegates() {
        TestBaton.shared().probes.repeatDelegates = true;
    }

    @AfterAll
    static void everyDelegateWasRepeated() {
        TestBaton baton = TestBaton.shared();
        baton.probes.repeatDelegates = false;
        assertThat(baton.probes.delegatesRepeated)
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(
                        baton.beans(JavaDelegate.class).keySet());
    }
}
