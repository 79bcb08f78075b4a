package dev.baton.order.custom.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.order.custom.SubjectFacts;
import dev.baton.parties.access.ServiceKey;
import dev.baton.parties.access.ServiceKeys;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.diagram.Fact;
import dev.baton.platform.engine.worker.ExternalTaskQueue;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.Unprefixed;
import dev.baton.platform.http.load.Heavy;
import dev.baton.platform.http.load.Workload;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

/** Camunda's {@code fetchAndLock}, with the facts in place of the process's variables. */
@Hidden
@Unprefixed
@RestController
class FetchRoute {

    private static final int MOST_TASKS = 100;

    /** Shorter than a proxy's usual time-out. A client that asked for longer simply asks again. */
    private static final Duration LONGEST_POLL = Duration.ofSeconds(50);

    private static final Duration LOOK_EVERY = Duration.ofMillis(200);
    private static final DateTimeFormatter CAMUNDA_TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSZ").withZone(ZoneOffset.UTC);

    record Fetch(
            @NotNull @Size(max = 255) String workerId,
            @NotNull @Min(0) Integer maxTasks,
            @Nullable @Min(0) Long asyncResponseTimeout,
            @Nullable @Size(max = 100) List<@NotNull @Valid Topic> topics) {}

    /** The last five are Camunda's further filters. */
    record Topic(
            @NotNull String topicName,

            @NotNull @Min(1) @Max(AnswerRoutes.LONGEST_MILLIS) Long lockDuration,

            @Nullable List<String> variables,
            @Nullable String businessKey,
            @Nullable String processDefinitionKey,
            @Nullable List<@NotNull String> processDefinitionKeyIn,
            @Nullable JsonNode processDefinitionId,
            @Nullable JsonNode processDefinitionIdIn,
            @Nullable JsonNode processDefinitionVersionTag,
            @Nullable JsonNode processVariables,
            @Nullable JsonNode tenantIdIn) {

        ExternalTaskQueue.Wanted wantedBy(ServiceKey key) {
            if (!key.topics().contains(topicName)) {
                throw Code.FORBIDDEN.because(
                        "该服务密钥没有主题 %s，请管理员在设置中添加",
                        "This service key lacks the topic %s. An admin can add it in Set-up", topicName);
            }
            if (Stream.of(
                            processDefinitionId,
                            processDefinitionIdIn,
                            processDefinitionVersionTag,
                            processVariables,
                            tenantIdIn)
                    .anyMatch(filter -> !String.valueOf(filter).matches("null|\\[]|\\{}"))) {
                throw Refusal.invalid(
                        "topics",
                        "只能按 businessKey 和 processDefinitionKey 筛选",
                        "can be filtered only by businessKey and processDefinitionKey");
            }
            return new ExternalTaskQueue.Wanted(
                    topicName,
                    Duration.ofMillis(lockDuration),
                    businessKey,
                    processDefinitionKey == null
                            ? requireNonNullElse(processDefinitionKeyIn, List.of())
                            : List.of(processDefinitionKey));
        }
    }

    record Variable(String type, Object value, ObjectNode valueInfo) {
        static Variable of(Object value) {
            return new Variable(value.getClass().getSimpleName(), value, JsonNodeFactory.instance.objectNode());
        }
    }

    record Task(
            @JsonUnwrapped ExternalTaskQueue.Locked task, String lockExpirationTime, Map<String, Variable> variables) {}

    private final CountDownLatch stopping = new CountDownLatch(1);
    private final ExternalTaskQueue queue;
    private final SubjectFacts subjects;
    private final ServiceKeys keys;

    FetchRoute(ExternalTaskQueue queue, SubjectFacts subjects, ServiceKeys keys) {
        this.queue = queue;
        this.subjects = subjects;
        this.keys = keys;
    }

    @PostMapping(Routes.EXTERNAL_TASKS + "/fetchAndLock")
    @Heavy(Workload.LONG_POLL)
    @Allowed({})
    List<Task> fetchAndLock(@AuthenticationPrincipal ServiceKey key, @Valid @RequestBody Fetch fetch)
            throws InterruptedException {
        List<Topic> topics = requireNonNullElse(fetch.topics(), List.of());
        List<ExternalTaskQueue.Wanted> wanted =
                topics.stream().map(topic -> topic.wantedBy(key)).toList();
        long until = System.nanoTime()
                + TimeUnit.MILLISECONDS.toNanos(
                        Math.min(requireNonNullElse(fetch.asyncResponseTimeout(), 0L), LONGEST_POLL.toMillis()));
        do {
            if (fetch.maxTasks() > 0 && queue.mayHave(wanted)) {
                // A key that was changed during the wait gets nothing on its old rights.
                List<ExternalTaskQueue.Locked> locked = keys.get(key.id()).equals(key)
                        ? queue.fetchAndLock(fetch.workerId(), Math.min(fetch.maxTasks(), MOST_TASKS), wanted)
                        : List.of();
                if (!locked.isEmpty()) {
                    return locked.stream().map(task -> withFacts(task, topics)).toList();
                }
            }
        } while (System.nanoTime() - until < 0 && !stopping.await(LOOK_EVERY.toMillis(), TimeUnit.MILLISECONDS));
        return List.of();
    }

    @EventListener(ContextClosedEvent.class)
    void endWaits() {
        stopping.countDown();
    }

    private Task withFacts(ExternalTaskQueue.Locked task, List<Topic> topics) {
        SubjectFacts.Subject subject = subjects.of(task.processDefinitionKey(), task.businessKey());
        var variables = new TreeMap<String, Variable>();
        variables.put(Processes.ORDER_NO, Variable.of(subject.orderNo()));
        Fact.in(subject.scope()).forEach(fact -> variables.put(fact.key, Variable.of(fact.of(subject.facts()))));
        topics.stream()
                .filter(topic -> topic.topicName().equals(task.topicName()))
                .findFirst()
                .map(Topic::variables)
                .ifPresent(variables.keySet()::retainAll);
        return new Task(task, CAMUNDA_TIME.format(task.lockedUntil()), variables);
    }
}
