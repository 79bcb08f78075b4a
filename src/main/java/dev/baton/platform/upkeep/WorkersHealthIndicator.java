package dev.baton.platform.upkeep;

import dev.baton.platform.support.LivenessCheck;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.actuate.health.Health;
import org.springframework.boot.actuate.health.HealthIndicator;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.scheduling.config.FixedDelayTask;
import org.springframework.scheduling.config.ScheduledTask;
import org.springframework.scheduling.config.ScheduledTaskHolder;
import org.springframework.stereotype.Component;

/** DOWN once a background worker has died or hangs. One that fails and tries again, as in an outage, is alive. */
@Component
class WorkersHealthIndicator implements HealthIndicator {
    private static final Logger log = LoggerFactory.getLogger(WorkersHealthIndicator.class);

    private final List<LivenessCheck> workers;
    private final ScheduledTaskHolder schedule;
    private final ApplicationAvailability availability;
    private final Duration stalledAfter;

    WorkersHealthIndicator(
            List<LivenessCheck> workers,
            ScheduledTaskHolder schedule,
            ApplicationAvailability availability,
            @Value("${baton.workers.stalled-after}") Duration stalledAfter) {
        this.workers = workers;
        this.schedule = schedule;
        this.availability = availability;
        this.stalledAfter = stalledAfter;
    }

    @Override
    public Health health() {
        // The port opens before the workers start and closes after they stop.
        if (availability.getReadinessState() == ReadinessState.REFUSING_TRAFFIC) {
            return Health.up().build();
        }
        List<String> dead = Stream.concat(
                        workers.stream()
                                .filter(worker -> !worker.isAlive().getAsBoolean())
                                .map(LivenessCheck::name),
                        schedule.getScheduledTasks().stream()
                                .filter(this::hasStalled)
                                .map(ScheduledTask::toString))
                .toList();
        if (dead.isEmpty()) {
            return Health.up().build();
        }
        log.error("These background workers have stopped: {}", dead);
        return Health.down().withDetail("stopped", dead).build();
    }

    /**
     * The outbox relay, the print spooler and the other pollers each start a run every few seconds, so a long gap means
     * that one is stuck.
     */
    private boolean hasStalled(ScheduledTask scheduled) {
        Instant lastTurn = scheduled.getTask().getLastExecutionOutcome().executionTime();
        return scheduled.getTask() instanceof FixedDelayTask
                && lastTurn != null
                && lastTurn.plus(stalledAfter).isBefore(Instant.now());
    }
}
