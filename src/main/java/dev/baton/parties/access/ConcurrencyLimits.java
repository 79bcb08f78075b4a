package dev.baton.parties.access;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.platform.http.OneAtATime;
import dev.baton.platform.http.Routes;
import dev.baton.platform.support.SignedIn;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Limits how many requests are processed at once. Tomcat has many threads so that stalled clients cannot exhaust them;
 * these limits keep the active requests from overloading the database and the heap.
 */
@Component
class ConcurrencyLimits implements HandlerInterceptor, WebMvcConfigurer {
    private static final int FOR_THE_NODE = 200;
    private static final int FOR_EACH_CALLER = 32;
    private static final Duration MAX_WAIT = Duration.ofSeconds(30);
    private static final String HELD = ConcurrencyLimits.class.getName();

    private record Held(List<Semaphore> slots) {}

    private final Semaphore node = new Semaphore(FOR_THE_NODE, true);
    private final Semaphore spreadsheets = new Semaphore(1, true);

    /** The values are weak, so a caller's semaphore is kept only while a request references it. */
    private final LoadingCache<Caller, Semaphore> callers =
            Caffeine.newBuilder().weakValues().build(caller -> new Semaphore(FOR_EACH_CALLER, true));

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        // Runs after AccessInterceptor, so that a caller over the rate limit is refused without waiting for a slot.
        registry.addInterceptor(this)
                .addPathPatterns(Routes.PREFIX + "/**", Routes.ENGINE_REST + "/message")
                .order(1);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler)
            throws InterruptedException {
        var held = new ArrayList<Semaphore>();
        try {
            for (Semaphore slot : slotsFor(handler)) {
                if (!slot.tryAcquire(MAX_WAIT.toSeconds(), TimeUnit.SECONDS)) {
                    throw Code.UNAVAILABLE.because("服务器繁忙，请稍后重试", "The server is busy; try again shortly");
                }
                held.add(slot);
            }
        } catch (Refusal | InterruptedException gaveUp) {
            held.forEach(Semaphore::release);
            throw gaveUp;
        }
        request.setAttribute(HELD, new Held(held));
        return true;
    }

    /**
     * Lists the node-wide semaphore last, so that a request waiting on a narrower limit does not hold a slot that
     * others could use.
     */
    private List<Semaphore> slotsFor(Object handler) {
        var slots = new ArrayList<Semaphore>();
        SignedIn.caller().map(callers::get).ifPresent(slots::add);
        if (handler instanceof HandlerMethod route && route.hasMethodAnnotation(OneAtATime.class)) {
            slots.add(spreadsheets);
        }
        slots.add(node);
        return slots;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
        ((Held) request.getAttribute(HELD)).slots().forEach(Semaphore::release);
    }
}
