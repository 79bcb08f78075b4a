package dev.baton.platform.engine;

import dev.baton.platform.support.Worker;
import java.util.Optional;
import org.camunda.bpm.engine.impl.jobexecutor.JobExecutor;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.DirectFieldAccessor;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.web.context.WebServerInitializedEvent;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.EventListener;

/** Starts the job executor, which fires the deadlines, and shows the liveness probe whether it still runs. */
@Configuration
class JobExecutorWorker {
    private final ObjectProvider<JobExecutor> executor;
    private volatile @Nullable Thread acquiring;

    JobExecutorWorker(ObjectProvider<JobExecutor> executor) {
        this.executor = executor;
    }

    /** The starter would wait until the application's runners are done, and with them the deadlines. */
    @EventListener(WebServerInitializedEvent.class)
    void start() {
        executor.ifAvailable(jobs -> {
            jobs.start();
            // The executor calls itself active even after this thread has died.
            acquiring = (Thread) new DirectFieldAccessor(jobs).getPropertyValue("jobAcquisitionThread");
        });
    }

    @Bean
    Worker jobAcquisition() {
        return new Worker(
                "job executor",
                () -> Optional.ofNullable(acquiring).map(Thread::isAlive).orElse(true));
    }
}
