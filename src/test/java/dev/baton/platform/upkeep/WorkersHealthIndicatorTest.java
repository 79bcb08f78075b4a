package dev.baton.platform.upkeep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.platform.support.LivenessCheck;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.springframework.boot.actuate.health.Status;
import org.springframework.boot.availability.ApplicationAvailabilityBean;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;

class WorkersHealthIndicatorTest {
    private final ApplicationAvailabilityBean availability = new ApplicationAvailabilityBean();
    private final WorkersHealthIndicator indicator = new WorkersHealthIndicator(
            List.of(new LivenessCheck("idle worker", () -> false)), Set::of, availability, Duration.ofMinutes(3));

    @Test
    void aWorkerIsNotDeadWhileBatonStartsOrStops() {
        assertThat(indicator.health().getStatus()).isEqualTo(Status.UP);

        become(ReadinessState.ACCEPTING_TRAFFIC);
        assertThat(indicator.health().getStatus()).isEqualTo(Status.DOWN);

        become(ReadinessState.REFUSING_TRAFFIC);
        assertThat(indicator.health().getStatus()).isEqualTo(Status.UP);
    }

    private void become(ReadinessState state) {
        availability.onApplicationEvent(new AvailabilityChangeEvent<>(this, state));
    }
}
