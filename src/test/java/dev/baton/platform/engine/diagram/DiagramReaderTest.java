package dev.baton.platform.engine.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiagramReaderTest {
    @ParameterizedTest
    @CsvSource({
        "errand.bpmn, PICKED, baton.errand.deliver-within",
        "payout.bpmn, PENDING, baton.payout.answer-within",
        "payout.bpmn, AWAITING_CONFIRMATION, baton.payout.confirm-within",
        "refund.bpmn, FAILED,"
    })
    void eachStatusHasItsOwnDeadlineSetting(String file, String status, String setting) {
        Diagram diagram = Diagram.of(BuiltIn.files().get(file));

        assertThat(diagram.waitAt(status).orElseThrow().deadline()).isEqualTo(setting);
    }
}
