package dev.baton.platform.engine;

import dev.baton.platform.support.LivenessCheck;
import java.util.Optional;
import org.camunda.bpm.engine.impl.jobexecutor.JobExecutor;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.DirectFieldAccessor;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.web.context.WebServerInitializedEvent;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.EventListener;

/**
 * Starts the job executor, which fires the deadline timers, and reports to the liveness probe whether it is still
 * running.
 */
@Configuration
class JobExecutorWorker {
    private final ObjectProvider<JobExecutor> executor;
    private volatile @Nullable Thread acquiring;

    JobExecutorWorker(ObjectProvider<JobExecutor> executor) {
        this.executor = executor;
    }

    /**
     * Camunda's starter would start the executor only after the application's runners finish, which would delay the
     * deadlines.
     */
    @EventListener(WebServerInitializedEvent.class)
    void start() {
        executor.ifAvailable(jobs -> {
            jobs.start();
            // Watch the thread itself, since the executor reports that it is active even after this thread has died.
            acquiring = (Thread) new DirectFieldAccessor(jobs).getPropertyValue("jobAcquisitionThread");
        });
    }

    @Bean
    LivenessCheck jobAcquisition() {
        return new LivenessCheck(
                "job executor",
                () -> Optional.ofNullable(acquiring).map(Thread::isAlive).orElse(true));
    }
}
