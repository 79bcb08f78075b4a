package dev.baton.engine;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import org.camunda.bpm.engine.impl.cmd.ExecuteJobsCmd;
import org.camunda.bpm.engine.impl.cmd.RecalculateJobDuedateCmd;
import org.camunda.bpm.engine.impl.interceptor.Command;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.camunda.bpm.engine.impl.persistence.entity.JobEntity;
import org.camunda.bpm.engine.impl.persistence.entity.TimerEntity;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.web.context.WebServerInitializedEvent;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Takes the order's lock before a job loads any engine state, which is the order that messages keep to. Locking later,
 * in a delegate, deadlocks with them.
 */
@Component
class JobGate extends Gate {

    private final EngineTables tables;
    private final ApplicationEventPublisher events;
    private final Clock clock;
    private final Duration grace;
    private volatile Instant upSince;

    JobGate(
            EngineTables tables,
            ApplicationEventPublisher events,
            Clock clock,
            @Value("${baton.deadlines.grace}") Duration grace) {
        this.tables = tables;
        this.events = events;
        this.clock = clock;
        this.grace = grace;
        this.upSince = clock.instant();
    }

    @EventListener(WebServerInitializedEvent.class)
    void cameUp() {
        upSince = clock.instant();
    }

    @Override
    @Nullable Object pass(Command<?> command, CommandContext context) {
        if (!(command instanceof ExecuteJobsCmd)) {
            return next.execute(command);
        }
        String jobId = text(command, "jobId");
        tables.lockOfJob(jobId).ifPresent(events::publishEvent);
        JobEntity job = context.getJobManager().findJobById(jobId);
        if (job == null) {
            // The message that held the lock has made it needless.
            return null;
        }
        if (job instanceof TimerEntity && !isDue(job, context)) {
            job.unlock();
            return null;
        }
        return next.execute(command);
    }

    /**
     * The row decides: the deadline may have moved since the job was acquired, or a retry in Cockpit may have set
     * another.
     */
    private boolean isDue(JobEntity timer, CommandContext context) {
        new RecalculateJobDuedateCmd(timer.getId(), true).execute(context);
        if (timer.getDuedate().toInstant().isBefore(upSince)) {
            // It passed while Baton was down. Scans and callbacks that queued up meanwhile come first.
            timer.setDuedate(Date.from(upSince.plus(grace)));
        }
        return !timer.getDuedate().toInstant().isAfter(clock.instant());
    }
}
