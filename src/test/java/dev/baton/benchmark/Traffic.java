package dev.baton.benchmark;

import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** The phones' threads and timers, and the record of their calls. */
final class Traffic implements AutoCloseable {
    static final String READ = "GET ";

    /** The parts of a path that differ from phone to phone. */
    private static final Pattern PARTICULARS = Pattern.compile("\\?.*|/[^/?]*\\d[^/?]*");

    final ExecutorService threads = Executors.newCachedThreadPool();
    final Map<String, Timings> calls = new ConcurrentSkipListMap<>();
    final Timings steps = new Timings();
    final Timings reads = new Timings();

    /** From the step that lists an order until a rider's phone shows it. */
    final Timings offers = new Timings();

    final Map<String, Integer> faults = new ConcurrentSkipListMap<>();

    private final ScheduledThreadPoolExecutor timers = new ScheduledThreadPoolExecutor(1);
    private volatile boolean timing;

    Traffic() {
        timers.setRemoveOnCancelPolicy(true);
    }

    /** Faults count from the beginning. */
    void startTiming() {
        timing = true;
    }

    /** Work starts on schedule, however long the earlier work takes. {@code firstWait} is a share of the interval. */
    Future<?> every(int seconds, double firstWait, Runnable work) {
        return timers.scheduleAtFixedRate(
                () -> threads.execute(() -> attempt(work)),
                (long) (firstWait * seconds * 1000),
                seconds * 1000L,
                TimeUnit.MILLISECONDS);
    }

    <T> T time(String call, Supplier<T> work) {
        if (!timing) {
            return work.get();
        }
        Timings ofItsKind = calls.computeIfAbsent(
                PARTICULARS.matcher(call).replaceAll(part -> part.group().startsWith("/") ? "/*" : ""),
                unseen -> new Timings());
        return (call.startsWith(READ) ? reads : steps).time(() -> ofItsKind.time(work));
    }

    void offerShownAfter(long nanos) {
        if (timing) {
            offers.add(nanos / 1e6);
        }
    }

    void attempt(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | AssertionError failure) {
            fault(failure.toString());
        }
    }

    void fault(String what) {
        faults.merge(what, 1, Integer::sum);
    }

    @Override
    public void close() {
        timers.shutdownNow();
        threads.shutdown();
    }
}
