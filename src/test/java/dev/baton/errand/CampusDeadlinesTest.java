package dev.baton.errand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.baton.support.BatonTest;
import dev.baton.support.Drawing;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampusDeadlinesTest extends BatonTest {

    private static void assertDueIn(TestOrder order, long minutes) {
        assertThat(order.deadline())
                .isCloseTo(TestBaton.CLOCK.instant().plus(Duration.ofMinutes(minutes)), within(20, ChronoUnit.SECONDS));
    }

    @ParameterizedTest
    @CsvSource({
        "payWithinSeconds,CREATED,CANCELLED",
        "poolForSeconds,PAID,CANCELLED",
        "deliverWithinSeconds,PICKED,PICKED",
        "settleAfterSeconds,DELIVERED,COMPLETED"
    })
    void anOrderKeepsTheDeadlineThatItsCampusHadWhenItWasPlaced(String field, String status, String afterwards) {
        town.setTerms(field, 180, "askAfterSeconds", 300);
        TestErrand order = town.placed();
        town.setTerms(field, 0);

        assertDueIn(order.reach(status), 3);
        order.after(Duration.ofMinutes(2));
        assertThat(order.status() + order.taskKinds()).isEqualTo(status + "[]");
        order.after(Duration.ofMinutes(2));
        assertThat(order.status()).isEqualTo(afterwards);
        assertThat(order.taskKinds()).hasSize(status.equals("PICKED") ? 1 : 0);
    }

    @Test
    void aCampusComesBeforeATimeThatIsDrawn() {
        Drawing slower = Drawing.of("errand").replace("15 minutes&#10;15", "40 minutes&#10;40");
        town.setTerms("payWithinSeconds", 180);
        TestErrand order = slower.using(baton, town::placed);

        assertDueIn(order, 3);
        assertDueIn(order.reach("PAID"), 40);
    }
}
