package dev.baton.platform.support;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** The HTTP request that this thread serves. */
public final class PresentRequest {
    private PresentRequest() {}

    /** Empty in a job and at start-up. */
    public static Optional<HttpServletRequest> find() {
        return RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes present
                ? Optional.of(present.getRequest())
                : Optional.empty();
    }

    /** Whether it comes from Cockpit or Tasklist. */
    public static boolean isForTheConsole(HttpServletRequest request) {
        return request.getRequestURI().startsWith("/camunda/");
    }
}
