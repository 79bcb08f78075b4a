package dev.baton.platform.engine.correlation;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Optional;
import org.camunda.bpm.engine.impl.cmd.ExecuteJobsCmd;
import org.camunda.bpm.engine.impl.cmd.RecalculateJobDuedateCmd;
import org.camunda.bpm.engine.impl.interceptor.Command;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.camunda.bpm.engine.impl.jobexecutor.FailedJobListener;
import org.camunda.bpm.engine.impl.jobexecutor.JobFailureCollector;
import org.camunda.bpm.engine.impl.persistence.entity.JobEntity;
import org.camunda.bpm.engine.impl.persistence.entity.TimerEntity;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.web.context.WebServerInitializedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Locks the job's row, such as its order, before the job loads any engine state. Messages lock in the same sequence, so
 * locking later, in a delegate, would deadlock with them.
 */
@Component
public class JobInterceptor extends EngineInterceptor {
    private static final Duration LOOK_AGAIN_AFTER = Duration.ofSeconds(10);

    private final JobTable jobs;
    private final Clock clock;
    private final Duration grace;
    private final Correlator correlator;
    private final DeferredMessages deferred;
    private final ProcessStates states;
    private volatile Instant upSince;

    JobInterceptor(
            JobTable jobs,
            Clock clock,
            @Value("${baton.deadlines.grace}") Duration grace,
            Correlator correlator,
            DeferredMessages deferred,
            ProcessStates states) {
        this.jobs = jobs;
        this.clock = clock;
        this.grace = grace;
        this.upSince = clock.instant();
        this.correlator = correlator;
        this.deferred = deferred;
        this.states = states;
    }

    @EventListener(WebServerInitializedEvent.class)
    void cameUp() {
        upSince = clock.instant();
    }

    @Override
    protected @Nullable Object intercept(Command<?> command, CommandContext context) {
        if (command instanceof FailedJobListener
                && field(command, "jobFailureCollector") instanceof JobFailureCollector failed
                && failed.getFailure() instanceof Refusal refusal
                && refusal.code() == Code.UNAVAILABLE) {
            // A definition that the job needs is suspended. That may last for hours, so it must not use up the retries.
            putOff(context.getJobManager().findJobById(failed.getJobId()));
            return null;
        }
        if (!(command instanceof ExecuteJobsCmd)) {
            return next.execute(command);
        }
        String jobId = text(command, "jobId");
        Optional<JobTable.Owner> owner = jobs.ownerOfJob(jobId);
        if (owner.isEmpty()) {
            return context.getJobManager().findJobById(jobId) == null ? null : next.execute(command);
        }
        String businessKey = owner.get().businessKey();
        Correlation result = correlator.run(owner.get().process(), businessKey, () -> {
            // Deferred messages arrived before the timer fired, so they go first: a paid order must not expire.
            // An operator's step is the exception, because there the payment may be waiting for this timer.
            boolean deferredFirst = deferred.existFor(businessKey)
                    && !states.ownerOf(owner.get().process()).isAtInterimWait(businessKey);
            if (deferredFirst || !runIfDue(jobId, command, context)) {
                putOff(context.getJobManager().findJobById(jobId));
            }
            return true;
        });
        JobEntity left = result instanceof Correlation.Applied
                ? null
                : context.getJobManager().findJobById(jobId);
        if (result instanceof Correlation.Unable) {
            putOff(left);
        } else if (left != null) {
            // The row has ended, so this timer belongs to an instance that an admin has restarted.
            left.delete();
        }
        return null;
    }

    private boolean runIfDue(String jobId, Command<?> command, CommandContext context) {
        JobEntity job = context.getJobManager().findJobById(jobId);
        // The job is gone if a message that held the lock before us made it unnecessary.
        boolean due = job != null && (!(job instanceof TimerEntity) || isDue(job, context));
        if (due) {
            next.execute(command);
        }
        return due;
    }

    private void putOff(@Nullable JobEntity job) {
        if (job != null) {
            job.unlock();
            if (!job.getDuedate().toInstant().isAfter(clock.instant())) {
                job.setDuedate(Date.from(clock.instant().plus(LOOK_AGAIN_AFTER)));
            }
        }
    }

    /**
     * Rereads the deadline from the row: it may have moved since the job was acquired, or a retry in Cockpit may have
     * changed the timer's due date.
     */
    private boolean isDue(JobEntity timer, CommandContext context) {
        new RecalculateJobDuedateCmd(timer.getId(), true).execute(context);
        if (timer.getDuedate().toInstant().isBefore(upSince)) {
            // The deadline passed while Baton was down. Give delayed scans and callbacks time to arrive first.
            timer.setDuedate(Date.from(upSince.plus(grace)));
        }
        return !timer.getDuedate().toInstant().isAfter(clock.instant());
    }
}
