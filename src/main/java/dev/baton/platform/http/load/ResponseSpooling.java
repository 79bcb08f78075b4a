package dev.baton.platform.http.load;

import dev.baton.core.Caller;
import dev.baton.platform.http.Routes;
import dev.baton.platform.support.SignedIn;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Sends an answer only after its route has given back its slot, its connection and its memory. */
@Component
class ResponseSpooling extends OncePerRequestFilter {
    private static final String CONSOLE = "/camunda/api/";

    private final Slots slots;
    private final OpenRequests open;
    private final Duration within;

    ResponseSpooling(Slots slots, OpenRequests open, @Value("${baton.limits.body-within}") Duration within) {
        this.slots = slots;
        this.open = open;
        this.within = within;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = request.getRequestURI();
        return path.equals(Routes.PREFIX + "/socket")
                || Stream.of(Routes.PREFIX, Routes.ENGINE_REST, CONSOLE).noneMatch(path::startsWith);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Caller caller = SignedIn.caller().orElse(null);
        try (var spooled = new SpooledResponse(response)) {
            open.begin(caller);
            serve(request, spooled, chain);
            // Only an answer to a GET can be withheld, since nothing has happened.
            if (spooled.isLarge() && request.getMethod().equals("GET")) {
                open.markSlow(request);
            }
            send(spooled, request);
        } finally {
            open.end(caller, request);
        }
    }

    /** Cockpit's own API has no routes of Baton's, so it takes its slot here. */
    private void serve(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (request.getRequestURI().startsWith(CONSOLE)) {
            open.markSlow(request);
            try (Slots.Held unused = slots.take(Workload.DESK)) {
                chain.doFilter(request, response);
            }
        } else {
            chain.doFilter(request, response);
        }
    }

    private void send(SpooledResponse spooled, HttpServletRequest request) {
        try {
            spooled.send(new Pace(within));
        } catch (IOException tooSlowOrGone) {
            BodyReader.hangUp(request);
        }
    }
}
