package dev.baton.order.custom.web;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Id;
import dev.baton.parties.access.ServiceKey;
import dev.baton.platform.engine.worker.Worker;
import dev.baton.platform.engine.worker.WorkerAnswers;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.http.Unprefixed;
import io.swagger.v3.oas.annotations.Hidden;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.Duration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Camunda's calls for a worker that holds an external task. */
@Hidden
@Unprefixed
@RestController
@RequestMapping(Routes.EXTERNAL_TASKS + "/{id}")
@ResponseStatus(HttpStatus.NO_CONTENT)
record AnswerRoutes(WorkerAnswers answers) {

    /** Thirty days, the longest that a step can wait for its worker. */
    static final long LONGEST_MILLIS = 30L * 86_400_000;

    record Completion(
            @NotNull String workerId,
            @Nullable JsonNode variables,
            @Nullable JsonNode localVariables) {

        @Nullable String outcome() {
            return Stream.of(variables, localVariables)
                    .flatMap(Stream::ofNullable)
                    .map(all -> all.at("/outcome/value"))
                    .filter(value -> !value.isMissingNode() && !value.isNull())
                    .map(JsonNode::asText)
                    .findFirst()
                    .orElse(null);
        }
    }

    record Failure(
            @NotNull String workerId,
            @Nullable JsonNode errorMessage,
            @Nullable JsonNode errorDetails,
            @Nullable Integer retries,
            @Nullable @Min(0) @Max(LONGEST_MILLIS) Long retryTimeout) {}

    record BpmnError(
            @NotNull String workerId,
            @NotNull @Size(max = 255) String errorCode,
            @Nullable JsonNode errorMessage) {}

    record Extension(
            @NotNull String workerId,
            @NotNull @Min(1) @Max(LONGEST_MILLIS) Long newDuration) {}

    @PostMapping("/complete")
    @Allowed({})
    void complete(@AuthenticationPrincipal ServiceKey key, @PathVariable Id id, @Valid @RequestBody Completion body) {
        answers.complete(worker(key, body.workerId()), id.value(), body.outcome());
    }

    @PostMapping("/failure")
    @Allowed({})
    void fail(@AuthenticationPrincipal ServiceKey key, @PathVariable Id id, @Valid @RequestBody Failure body) {
        answers.fail(
                worker(key, body.workerId()),
                id.value(),
                printable(body.errorMessage()),
                printable(body.errorDetails()),
                requireNonNullElse(body.retries(), 0),
                Duration.ofMillis(requireNonNullElse(body.retryTimeout(), 0L)));
    }

    @PostMapping("/bpmnError")
    @Allowed({})
    void raise(@AuthenticationPrincipal ServiceKey key, @PathVariable Id id, @Valid @RequestBody BpmnError body) {
        answers.raise(worker(key, body.workerId()), id.value(), body.errorCode(), printable(body.errorMessage()));
    }

    @PostMapping("/extendLock")
    @Allowed({})
    void extendLock(@AuthenticationPrincipal ServiceKey key, @PathVariable Id id, @Valid @RequestBody Extension body) {
        answers.extendLock(worker(key, body.workerId()), id.value(), Duration.ofMillis(body.newDuration()));
    }

    @PostMapping("/unlock")
    @Allowed({})
    void unlock(@AuthenticationPrincipal ServiceKey key, @PathVariable Id id) {
        answers.unlock(key.topics(), id.value());
    }

    /** A program's error may hold colour codes or half a character, which is no reason to lose its failure. */
    private static @Nullable String printable(@Nullable JsonNode text) {
        return text == null || text.isNull() ? null : text.asText().replaceAll("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]", "");
    }

    private static Worker worker(ServiceKey key, String workerId) {
        return new Worker(workerId, key.name(), key.topics());
    }
}
