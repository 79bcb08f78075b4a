package dev.baton.platform.engine.worker;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Actor;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Correlator;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.engine.diagram.OwnStep;
import dev.baton.platform.engine.diagram.WorkerXml;
import dev.baton.platform.engine.task.Decisions;
import dev.baton.platform.engine.task.OwnStepDecided;
import dev.baton.platform.support.Fields;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.camunda.bpm.engine.ExternalTaskService;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/**
 * Takes a worker's answer to an external task, under the lock of the task's order. So a second answer, or one after a
 * cancellation, finds no task. Nothing that a worker sends becomes a variable that a diagram reads, but a declared
 * outcome.
 */
@Component
public class WorkerAnswers {

    private static final int LONGEST_REMARK = 200;

    private record Open(
            String process,
            String businessKey,
            OwnStep.Worker step,
            @Nullable String heldBy,
            boolean lockIsRunning) {}

    private final ExternalTaskService engine;
    private final Correlator correlator;
    private final Diagrams diagrams;
    private final Transactions transactions;
    private final Jdbc jdbc;
    private final Clock clock;
    private final ApplicationEventPublisher owners;

    WorkerAnswers(
            ExternalTaskService engine,
            Correlator correlator,
            Diagrams diagrams,
            Transactions transactions,
            Jdbc jdbc,
            Clock clock,
            ApplicationEventPublisher owners) {
        this.engine = engine;
        this.correlator = correlator;
        this.diagrams = diagrams;
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.clock = clock;
        this.owners = owners;
    }

    /** A step with only one outcome needs none. */
    public void complete(Worker worker, String taskId, @Nullable String given) {
        answer(worker, taskId, task -> {
            List<String> offered = task.step().outcomes();
            String outcome = given == null && offered.size() == 1
                    ? offered.get(0)
                    : TypedInput.fold(requireNonNullElse(given, ""));
            if (!offered.contains(outcome)) {
                throw Refusal.invalid("outcome", Fields.oneOf(offered));
            }
            log(task, worker, outcome);
            engine.complete(taskId, worker.id(), Decisions.giving(outcome));
        });
    }

    /** With no retries left, a person gives the outcome. */
    public void fail(
            Worker worker,
            String taskId,
            @Nullable String message,
            @Nullable String details,
            int retries,
            Duration retryAfter) {
        answer(worker, taskId, task -> {
            if (retries > 0) {
                engine.handleFailure(taskId, worker.id(), message, details, retries, retryAfter.toMillis());
            } else {
                giveUp(worker, taskId, requireNonNullElse(message, "—"));
            }
        });
    }

    /**
     * An error that the step does not catch itself goes to a person, and so never reaches one of Baton's own handlers.
     */
    public void raise(Worker worker, String taskId, String error, @Nullable String message) {
        answer(worker, taskId, task -> {
            if (task.step().catches(error) && !error.equals(WorkerXml.GIVEN_UP)) {
                log(task, worker, error);
                engine.handleBpmnError(taskId, worker.id(), error);
            } else {
                giveUp(worker, taskId, message == null ? error : error + ": " + message);
            }
        });
    }

    /** The step's own time limit runs on. */
    public void extendLock(Worker worker, String taskId, Duration lock) {
        answer(worker, taskId, task -> {
            if (!task.lockIsRunning()) {
                throw Code.INVALID_REQUEST.because("锁已过期，请重新领取", "The lock has expired. Fetch the task again");
            }
            engine.extendLock(taskId, worker.id(), lock.toMillis());
        });
    }

    /** Camunda's call names no worker. */
    public void unlock(List<String> topics, String taskId) {
        underLock(topics, taskId, task -> engine.unlock(taskId));
    }

    private void giveUp(Worker worker, String taskId, String remark) {
        engine.handleBpmnError(
                taskId,
                worker.id(),
                WorkerXml.GIVEN_UP,
                remark.codePoints()
                        .limit(LONGEST_REMARK)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining()));
    }

    private void log(Open task, Worker worker, String outcome) {
        owners.publishEvent(new OwnStepDecided(
                task.process(),
                task.businessKey(),
                task.step().name(),
                Actor.Unattended.BATON,
                outcome,
                worker.keyName()));
    }

    private void answer(Worker worker, String taskId, Consumer<Open> work) {
        underLock(worker.topics(), taskId, task -> {
            if (!worker.id().equals(task.heldBy())) {
                throw Refusal.invalid(
                        "workerId", "不是当前持有该任务的 worker", "is not the id of the worker that has locked this task");
            }
            work.accept(task);
        });
    }

    private void underLock(List<String> topics, String taskId, Consumer<Open> work) {
        transactions.run(() -> {
            Open seen = find(topics, taskId);
            boolean applied = correlator
                    .run(
                            seen.process(),
                            seen.businessKey(),
                            () -> Processes.run(() -> {
                                work.accept(find(topics, taskId));
                                return true;
                            }))
                    .orRefuse();
            if (!applied) {
                throw gone();
            }
            return true;
        });
    }

    /** With SQL, since the engine's API would cache what it has read before the lock. */
    private Open find(List<String> topics, String taskId) {
        return jdbc.sql("""
                select task.proc_def_key_, task.proc_def_id_, task.act_id_, business_key_, worker_id_, lock_exp_time_ > ? as running
                from act_ru_ext_task task join act_ru_execution instance on instance.id_ = task.proc_inst_id_
                where task.id_ = ? and topic_name_ = any (?)""", Timestamp.from(clock.instant()), taskId, topics)
                .optional((row, n) -> new Open(
                        row.getString("proc_def_key_"),
                        row.getString("business_key_"),
                        diagrams.stepOf(
                                OwnStep.Worker.class,
                                row.getString("proc_def_key_"),
                                row.getString("proc_def_id_"),
                                WorkerXml.drawnIdOf(row.getString("act_id_"))),
                        row.getString("worker_id_"),
                        row.getBoolean("running")))
                .orElseThrow(WorkerAnswers::gone);
    }

    private static Refusal gone() {
        return Code.NOT_FOUND.because(
                "没有这个外部任务：它已有答复、已转给人工，或订单已结束",
                "There is no such external task: it is answered, has gone to a person, or its order has ended");
    }
}
