package dev.baton.order.command;

import static dev.baton.order.OrderStatus.ACCEPTED;
import static dev.baton.order.OrderStatus.PAID;
import static dev.baton.order.OrderStatus.PICKED;
import static dev.baton.support.PlainOrders.COURIER;
import static dev.baton.support.PlainOrders.order;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.errand.ErrandMessage;
import dev.baton.order.History;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.OwnMessage;
import dev.baton.platform.engine.diagram.Diagram;
import dev.baton.platform.engine.diagram.OwnChanges;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AdmissionTest {
    private static final Diagram ERRAND = new Diagram(
            "errand",
            List.of(
                    waitAt(PAID, Map.of("ACCEPT", Diagram.Effect.FORWARD)),
                    waitAt(ACCEPTED, Map.of("PICKUP", Diagram.Effect.FORWARD, "RELEASE", Diagram.Effect.INTERRUPT)),
                    waitAt(
                            PICKED,
                            Map.of(
                                    "DELIVER",
                                    Diagram.Effect.FORWARD,
                                    "SORT",
                                    Diagram.Effect.IN_PLACE,
                                    "UNREACHABLE",
                                    Diagram.Effect.BRANCH))),
            Set.of("ACCEPT", "PICKUP", "DELIVER"),
            Map.of(),
            OwnChanges.NONE);

    private static Diagram.Wait waitAt(OrderStatus status, Map<String, Diagram.Effect> messages) {
        return new Diagram.Wait(status.name(), false, "Task_" + status, messages, null, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    # status | message     | sent before by | verdict
    PAID     | ACCEPT      |      | FORWARD
    ACCEPTED | ACCEPT      | 9003 | duplicate
    ACCEPTED | PICKUP      |      | FORWARD
    ACCEPTED | DELIVER     |      | OUT_OF_ORDER
    PICKED   | PICKUP      | 9003 | duplicate
    PICKED   | PICKUP      | 9004 | OUT_OF_ORDER
    PICKED   | SORT        |      | IN_PLACE
    PICKED   | SORT        | 9003 | duplicate
    PICKED   | SORT        | 9004 | OUT_OF_ORDER
    PICKED   | UNREACHABLE | 9003 | BRANCH
    ACCEPTED | RELEASE     | 9003 | INTERRUPT
    PAID     | RELEASE     | 9003 | duplicate
    PICKED   | RELEASE     |      | OUT_OF_ORDER
    """)
    void aRidersMessageIsAppliedRepeatedOrRefused(OrderStatus status, String name, String sentBefore, String expected) {
        MessageRule rule = MessageRule.declaredIn(ErrandMessage.class).stream()
                .filter(each -> each.name().equals(name))
                .findAny()
                .orElseThrow();
        History history = sentBefore == null
                ? History.NONE
                : new History(List.of(new History.Latest(name, 4, sentBefore, "COURIER")));

        Admission.Verdict verdict = new Admission(order(OrderKind.ERRAND, status, 300, null), ERRAND, history)
                .of(rule, new OwnMessage(name, null, null, null), COURIER);

        assertThat(inWords(verdict)).isEqualTo(expected);
    }

    private static String inWords(Admission.Verdict verdict) {
        if (verdict instanceof Admission.Apply apply) {
            return apply.effect().name();
        }
        return verdict instanceof Admission.Refuse refuse
                ? refuse.refusal().code().name()
                : "duplicate";
    }
}
