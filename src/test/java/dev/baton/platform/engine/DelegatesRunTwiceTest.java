package dev.baton.platform.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.support.Drawing;
import dev.baton.support.Tables;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import org.camunda.bpm.engine.delegate.JavaDelegate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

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

    @Test
    void anOperatorsTable() {
        String decision = Town.unique("twice");
        TestErrand order = Drawing.of("errand")
                .on(Drawing.AFTER_PAYMENT, Drawing.byTable(decision, Drawing.task("DONE")))
                .with(Tables.choice(decision, "FIRST", "size", "|'YES'"))
                .using(baton, town::placed);

        assertThat(order.reach("PAID").taskKinds()).containsExactly("CUSTOM");
    }
}
