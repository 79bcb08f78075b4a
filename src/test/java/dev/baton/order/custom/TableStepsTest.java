package dev.baton.order.custom;

import static dev.baton.support.Drawing.AFTER_PAYMENT;
import static dev.baton.support.Drawing.byTable;
import static dev.baton.support.Drawing.notice;
import static dev.baton.support.Drawing.onlyIf;
import static dev.baton.support.Drawing.task;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.baton.support.BatonTest;
import dev.baton.support.Drawing;
import dev.baton.support.Tables;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TableStepsTest extends BatonTest {

    private final String decision = Town.unique("heavy");
    private final String table =
            Tables.choice(decision, "UNIQUE", "size|condition", "'LARGE'|'RAIN'|'YES'", "'SMALL'||'NO'");

    @Test
    void aTableChoosesTheBranchAndWithoutAFittingRowTheDefaultIsTaken() {
        town.setTerms("condition", "rain");
        List<TestErrand> orders = Drawing.of("errand")
                .on(AFTER_PAYMENT, byTable(decision, task("DONE")))
                .with(table)
                .using(
                        baton,
                        () -> Stream.of("LARGE", "SMALL", "MEDIUM")
                                .map(size -> town.placed(town.errand().put("size", size)))
                                .toList());

        assertThat(orders.stream().map(order -> order.reach("PAID").isInPoolOf(rider)))
                .containsExactly(false, true, true);
        assertThat(orders.get(0).taskKinds()).containsExactly("CUSTOM");
        assertAuditIsContent(orders);
    }

    @Test
    void aTableBeforeOneOfBatonsGatewaysLeavesThePersonsDecisionInForce() {
        Drawing errand = Drawing.of("errand");
        String review = errand.all("<bpmn:userTask id=\"(\\w+)\"[^>]*formRef=\"order-problem\"")
                .get(0);
        String afterTheDecision = errand.all("sequenceFlow id=\"(\\w+)\" sourceRef=\"" + review + "\"")
                .get(0);
        TestErrand order = errand.on(afterTheDecision, byTable(decision, notice("CUSTOMER")))
                .with(table)
                .using(baton, town::placed)
                .reach("PICKED");
        order.report("DAMAGED").ok();

        order.decide("FAIL").ok();

        assertThat(order.status()).isEqualTo("FAILED");
    }

    @Test
    void aGatewayReadsEachNewFact() {
        town.setTerms("condition", "SNOW");
        String all =
                "${facts.goodsFen == 0 && facts.buildingId == '12' && facts.customerId == '%s' && facts.size == 'SMALL' && facts.weekday >= 1 && facts.stars == 0 && facts.condition == 'SNOW'}";
        TestErrand order = Drawing.of("errand")
                .on(AFTER_PAYMENT, onlyIf(all.formatted(customer.id()), task("DONE")))
                .using(baton, town::placed);

        assertThat(order.reach("PAID").taskKinds()).containsExactly("CUSTOM");
    }

    @Test
    void whatWouldHaveNoEffectIsNotDeployedByHand() {
        assertThatThrownBy(() ->
                        Drawing.ownProcess("call", "errand.rated", task("DONE")).deploy(baton))
                .hasMessageContaining("Put it in the folder");
        assertThatThrownBy(() ->
                        Drawing.of("errand").with(Tables.surcharges("size")).deploy(baton))
                .hasMessageContaining("publish surcharges on the desk");
    }
}
