package dev.baton.platform.http.load;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.platform.support.SignedIn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Limits how many requests of each {@link Workload} are worked on at once, for the node and for each caller. */
@Component
class Slots {
    private record Share(Caller caller, Workload workload) {}

    /** The slots that one request holds. */
    record Held(List<Semaphore> slots) implements AutoCloseable {
        @Override
        public void close() {
            slots.forEach(Semaphore::release);
        }
    }

    private final Map<Workload, Semaphore> node = Stream.of(Workload.values())
            .collect(Collectors.toMap(workload -> workload, workload -> new Semaphore(workload.forTheNode, true)));

    /** The values are weak, so a caller's semaphore is kept only while a request references it. */
    private final LoadingCache<Share, Semaphore> callers =
            Caffeine.newBuilder().weakValues().build(share -> new Semaphore(share.workload().forEachCaller, true));

    /** The caller's own slot comes first, so that their waiting requests hold none that others could use. */
    Held take(Workload workload) {
        Semaphore shared = requireNonNull(node.get(workload));
        if (shared.getQueueLength() >= workload.mostWaiting) {
            throw busy();
        }
        var held = new Held(new ArrayList<>());
        long until = System.nanoTime() + workload.longestWait.toNanos();
        Stream<Semaphore> own = SignedIn.caller().stream().map(caller -> callers.get(new Share(caller, workload)));
        for (Semaphore slot : Stream.concat(own, Stream.of(shared)).toList()) {
            if (!acquire(slot, until)) {
                held.close();
                throw busy();
            }
            held.slots().add(slot);
        }
        return held;
    }

    static Refusal busy() {
        return Code.UNAVAILABLE.because("服务器繁忙，请稍后重试", "The server is busy; try again shortly");
    }

    private static boolean acquire(Semaphore slot, long until) {
        try {
            return slot.tryAcquire(until - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}
