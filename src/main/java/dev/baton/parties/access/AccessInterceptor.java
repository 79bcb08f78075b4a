package dev.baton.parties.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Routes;
import dev.baton.platform.support.Clients;
import dev.baton.platform.support.RouteArgument;
import dev.baton.platform.support.SignedIn;
import dev.baton.platform.support.TokenBuckets;
import io.github.bucket4j.Bucket;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Enforces each caller's rate limit and each route's {@link Allowed} roles, and supplies the route's {@link Caller}
 * argument.
 */
@Component
public class AccessInterceptor implements HandlerInterceptor, WebMvcConfigurer {

    private static final int BURST_SECONDS = 10;

    /** An idle bucket refills completely within {@code BURST_SECONDS}, so evicting it after that changes nothing. */
    private final Cache<Object, Bucket> buckets = Caffeine.newBuilder()
            .expireAfterAccess(Duration.ofSeconds(2 * BURST_SECONDS))
            .build();

    private final long perSecond;
    private final Clock clock;
    private final Clients clients;

    AccessInterceptor(@Value("${baton.limits.requests-per-second}") long perSecond, Clock clock, Clients clients) {
        this.perSecond = perSecond;
        this.clock = clock;
        this.clients = clients;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        Allowed allowed = handler instanceof HandlerMethod route ? route.getMethodAnnotation(Allowed.class) : null;
        if (allowed == null) {
            if (request.getServletPath().startsWith(Routes.PREFIX + "/logins/")) {
                count(clients.addressOf(request));
            }
            return true;
        }
        Optional<ServiceKey> key = SignedIn.as(ServiceKey.class);
        if (key.isPresent()) {
            // The few routes that sign a key in check what it asks for.
            count(key.get().id());
            return true;
        }
        Caller caller = SignedIn.caller().orElseThrow();
        count(caller);
        if (allowed.value().length > 0 && Stream.of(allowed.value()).noneMatch(caller.role()::covers)) {
            throw Refusal.forbidden();
        }
        return true;
    }

    /**
     * Counts a request against the caller's rate limit. A caller who is not signed in yet is identified by IP address.
     */
    public void count(Object caller) {
        if (perSecond > 0
                && !buckets.get(
                                caller,
                                unseen -> TokenBuckets.of(
                                        perSecond * BURST_SECONDS, perSecond, Duration.ofSeconds(1), clock))
                        .tryConsume(1)) {
            throw Code.RATE_LIMITED.because("请求太频繁，请稍后重试", "Too many requests; try again shortly");
        }
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this);
    }

    @Bean
    static RouteArgument<Caller> callerArgument() {
        return new RouteArgument<>(Caller.class, request -> SignedIn.caller().orElseThrow());
    }
}
