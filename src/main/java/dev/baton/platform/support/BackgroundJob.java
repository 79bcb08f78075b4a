package dev.baton.platform.support;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;

/** Work that runs on one thread at a time. If it is woken while running, it runs once more afterwards. */
public final class BackgroundJob {

    private static final Logger log = LoggerFactory.getLogger(BackgroundJob.class);

    private final AtomicInteger asked = new AtomicInteger();
    private final Executor threads;
    private final Runnable work;

    public BackgroundJob(Executor threads, Runnable work) {
        this.threads = threads;
        this.work = work;
    }

    /** Returns a pool with one thread for each running background job, so that a blocked job holds up no other. */
    public static ExecutorService threads(String name) {
        return new ThreadPoolExecutor(
                0,
                Integer.MAX_VALUE,
                30,
                TimeUnit.SECONDS,
                new SynchronousQueue<>(),
                new CustomizableThreadFactory(name + "-"),
                new ThreadPoolExecutor.DiscardPolicy());
    }

    /**
     * Gives running work time to finish first, since interrupted work has an unknown outcome that a person must
     * resolve.
     */
    public static void stop(ExecutorService threads) {
        threads.shutdown();
        try {
            if (!threads.awaitTermination(10, TimeUnit.SECONDS)) {
                threads.shutdownNow();
            }
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    /**
     * Runs background work that will be retried later, and logs any failure: an outage as a one-line warning, anything
     * else as an error.
     */
    public static void runAndLogFailure(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error failure) {
            // Catch Error too, or the job would count as running for ever and never start again.
            if (Outage.isCauseOf(failure)) {
                log.warn("Background work has to wait: {}", failure.getMessage());
            } else {
                log.error("Background work failed", failure);
            }
        }
    }

    public void wake() {
        if (asked.getAndIncrement() == 0) {
            threads.execute(this::run);
        }
    }

    private void run() {
        int served;
        do {
            served = asked.get();
            runAndLogFailure(work);
        } while (asked.addAndGet(-served) > 0);
    }
}
