package dev.baton.print.request;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.core.TypedInput;
import dev.baton.order.OwnMessage;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.diagram.OwnStep;
import dev.baton.platform.http.input.Bodies;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.print.PrintAnswer;
import dev.baton.print.PrintLog;
import dev.baton.print.PrintProcess;
import dev.baton.print.PrintReport;
import dev.baton.print.PrintReports;
import dev.baton.print.PrintTask;
import dev.baton.print.PrintTaskTable;
import dev.baton.print.PrintWaits;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Service;

/** Takes a message to a print task: a merchant's report, or a message that the operator has drawn. */
@Service
public class PrintMessages {

    private final RequestKeys keys;
    private final Bodies bodies;
    private final PrintTaskTable tasks;
    private final PrintWaits waits;
    private final PrintReports reports;
    private final PrintLog log;
    private final Correlator correlator;

    PrintMessages(
            RequestKeys keys,
            Bodies bodies,
            PrintTaskTable tasks,
            PrintWaits waits,
            PrintReports reports,
            PrintLog log,
            Correlator correlator) {
        this.keys = keys;
        this.bodies = bodies;
        this.tasks = tasks;
        this.waits = waits;
        this.reports = reports;
        this.log = log;
        this.correlator = correlator;
    }

    public PrintAnswer send(RequestKey key, Id taskId, JsonNode body) {
        String name = TypedInput.fold(body.path("name").asText());
        Optional<OwnStep.Message> own = tasks.findFor(key.caller(), taskId)
                .flatMap(task -> waits.diagramOf(task)
                        .own()
                        .messages()
                        .filter(step -> step.message().equals(name))
                        .findAny());
        if (own.map(OwnStep.Message::senders).orElse(Set.of(Role.MERCHANT)).stream()
                .noneMatch(key.caller().role()::covers)) {
            throw Refusal.forbidden();
        }
        return own.isPresent()
                ? sendOwn(key, taskId, bodies.read(body, OwnMessage.class))
                : reports.send(key, taskId, bodies.read(body, PrintReports.PrintMessage.class));
    }

    private PrintAnswer sendOwn(RequestKey key, Id taskId, OwnMessage message) {
        return keys.once(
                key,
                message,
                taskId.value(),
                () -> {
                    PrintTask task =
                            tasks.lock(tasks.getFor(key.caller(), taskId).taskId());
                    if (correlator
                            .correlate(PrintProcess.ID, task.taskId(), message.name())
                            .orRefuse()) {
                        log.append(
                                task.taskId(),
                                message.name(),
                                new PrintReport(
                                        key.caller(),
                                        null,
                                        message.note() == null ? message.reason() : message.note()));
                        return PrintAnswer.of(tasks.get(task.taskId()), false);
                    }
                    if (log.includes(task, message.name(), key.caller())) {
                        return PrintAnswer.of(task, true);
                    }
                    throw Code.OUT_OF_ORDER
                            .because(
                                    "%s，现在不能执行 %s",
                                    "%s, so %s is not possible now",
                                    task.status().text(),
                                    message.name())
                            .at(task.status());
                },
                earlier -> PrintAnswer.of(tasks.getFor(key.caller(), taskId), true));
    }
}
