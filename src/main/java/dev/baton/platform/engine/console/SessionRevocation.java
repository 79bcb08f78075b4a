package dev.baton.platform.engine.console;

import dev.baton.core.Id;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpSession;
import java.io.IOException;
import java.io.Serializable;
import org.camunda.bpm.webapp.impl.security.auth.AuthenticationUtil;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Ends a Cockpit or Tasklist session when its account's password, role or campuses change, since a session keeps its
 * groups.
 */
@Component
class SessionRevocation extends OncePerRequestFilter {
    private static final String ATTRIBUTE = SessionRevocation.class.getName();

    private record Credentials(String account, String fingerprint) implements Serializable {}

    private final StaffDirectory staff;

    SessionRevocation(StaffDirectory staff) {
        this.staff = staff;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getServletPath().startsWith("/camunda/api");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        HttpSession before = request.getSession(false);
        if (before != null) {
            // A page sends many requests at once, and a session can be ended only once.
            synchronized (before) {
                if (request.getSession(false) != null && isOutdated(before)) {
                    before.invalidate();
                }
            }
        }
        chain.doFilter(request, response);
        HttpSession after = request.getSession(false);
        if (after != null) {
            rememberSignIn(after);
        }
    }

    private boolean isOutdated(HttpSession session) {
        return session.getAttribute(ATTRIBUTE) instanceof Credentials known
                && !known.equals(credentialsOf(known.account()));
    }

    private void rememberSignIn(HttpSession session) {
        for (var user : AuthenticationUtil.getAuthsFromSession(session).getAuthentications()) {
            if (!(session.getAttribute(ATTRIBUTE) instanceof Credentials known
                    && known.account().equals(user.getName()))) {
                session.setAttribute(ATTRIBUTE, credentialsOf(user.getName()));
            }
        }
    }

    private Credentials credentialsOf(String account) {
        return new Credentials(
                account,
                staff.find(new Id(account))
                        .map(found -> found.credentialsHash() + found.campusIds())
                        .orElse(""));
    }
}
