package dev.baton.platform.http.load;

import dev.baton.core.Caller;
import dev.baton.core.Code;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A request that waits, uploads or downloads still has a thread. These limits leave threads for everyone else. */
@Component
class OpenRequests {
    private static final int FOR_EACH_CALLER = 256;
    private static final int SLOW_FOR_THE_NODE = 800;
    private static final String SLOW = OpenRequests.class.getName();

    private final Map<Caller, Integer> byCaller = new ConcurrentHashMap<>();
    private final Semaphore slow = new Semaphore(SLOW_FOR_THE_NODE);

    /** Call {@link #end} afterwards, even if this refuses. */
    void begin(@Nullable Caller caller) {
        if (caller != null && byCaller.merge(caller, 1, Integer::sum) > FOR_EACH_CALLER) {
            throw Code.RATE_LIMITED.because(
                    "同时进行的请求不能超过 %s 个", "At most %s requests may be under way at once", FOR_EACH_CALLER);
        }
    }

    /** For a request that may take long. Safe to repeat. */
    void markSlow(HttpServletRequest request) {
        if (request.getAttribute(SLOW) == null) {
            if (!slow.tryAcquire()) {
                throw Slots.busy();
            }
            request.setAttribute(SLOW, true);
        }
    }

    void end(@Nullable Caller caller, HttpServletRequest request) {
        if (caller != null) {
            byCaller.computeIfPresent(caller, (same, count) -> count == 1 ? null : count - 1);
        }
        if (request.getAttribute(SLOW) != null) {
            slow.release();
        }
    }
}
