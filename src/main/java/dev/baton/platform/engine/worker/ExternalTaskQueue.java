package dev.baton.platform.engine.worker;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.diagram.WorkerXml;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.camunda.bpm.engine.ExternalTaskService;
import org.camunda.bpm.engine.externaltask.ExternalTaskQueryTopicBuilder;
import org.camunda.bpm.engine.externaltask.LockedExternalTask;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Hands external tasks out. That moves no token, so it takes no order's lock. */
@Component
public class ExternalTaskQueue {

    /** @param processKeys empty for any */
    public record Wanted(
            String topic, Duration lock, @Nullable String businessKey, List<String> processKeys) {}

    /** In Camunda's names. {@code activityId} is the id as drawn. */
    public record Locked(
            String id,
            String topicName,
            String workerId,
            String businessKey,
            String activityId,
            String activityInstanceId,
            String executionId,
            String processInstanceId,
            String processDefinitionId,
            String processDefinitionKey,
            @Nullable Integer retries,
            @Nullable String errorMessage,
            @Nullable String errorDetails,
            long priority,
            @JsonIgnore Instant lockedUntil) {}

    private final ExternalTaskService engine;
    private final Transactions transactions;
    private final Jdbc jdbc;
    private final Clock clock;

    ExternalTaskQueue(ExternalTaskService engine, Transactions transactions, Jdbc jdbc, Clock clock) {
        this.engine = engine;
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** One cheap statement, for a worker that waits. */
    public boolean mayHave(List<Wanted> wanted) {
        return jdbc.exists(
                "select from act_ru_ext_task where topic_name_ = any (?) and suspension_state_ = 1 and coalesce(lock_exp_time_ <= ?, true)",
                wanted.stream().map(Wanted::topic).toList(),
                Timestamp.from(clock.instant()));
    }

    /** The oldest first. One that another worker locks at the same moment is left out. */
    public List<Locked> fetchAndLock(String workerId, int most, List<Wanted> wanted) {
        return transactions.run(() -> Processes.run(() -> {
            var query = engine.fetchAndLock()
                    .workerId(workerId)
                    .maxTasks(most)
                    .orderByCreateTime()
                    .asc()
                    .subscribe();
            for (Wanted each : wanted) {
                // No process variable leaves Baton.
                ExternalTaskQueryTopicBuilder topic =
                        query.topic(each.topic(), each.lock().toMillis()).variables(List.of());
                Optional.ofNullable(each.businessKey()).ifPresent(topic::businessKey);
                if (!each.processKeys().isEmpty()) {
                    topic.processDefinitionKeyIn(each.processKeys().toArray(String[]::new));
                }
            }
            return query.execute().stream().map(ExternalTaskQueue::locked).toList();
        }));
    }

    private static Locked locked(LockedExternalTask task) {
        return new Locked(
                task.getId(),
                task.getTopicName(),
                task.getWorkerId(),
                task.getBusinessKey(),
                WorkerXml.drawnIdOf(task.getActivityId()),
                task.getActivityInstanceId(),
                task.getExecutionId(),
                task.getProcessInstanceId(),
                task.getProcessDefinitionId(),
                task.getProcessDefinitionKey(),
                task.getRetries(),
                task.getErrorMessage(),
                task.getErrorDetails(),
                task.getPriority(),
                task.getLockExpirationTime().toInstant());
    }
}
