package dev.baton.platform.engine.console;

import dev.baton.core.Bilingual;
import dev.baton.platform.support.Clients;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.security.web.util.matcher.IpAddressMatcher;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Restricts access by client network to Cockpit and Tasklist, which have their own engine API and sign-in, and to the
 * metrics and the sample's page, which have no sign-in.
 */
@Component
public class ConsoleGuard extends OncePerRequestFilter {

    /** CVE-2026-77226: while the admins' group is empty, these let anyone create an administrator. */
    private static final Pattern FIRST_RUN_SETUP =
            Pattern.compile("/camunda/(api/admin|app/admin/[^/]+)/setup(/.*)?", Pattern.DOTALL);

    private static final Bilingual CLOSED = new Bilingual(
            "无法从此处访问该页面：它只对 baton.console.allow-from 中的地址开放",
            "This page can be opened only from the addresses in baton.console.allow-from");

    private final List<IpAddressMatcher> networks;
    private final Clients clients;

    ConsoleGuard(@Value("${baton.console.allow-from}") List<String> networks, Clients clients) {
        this.clients = clients;
        this.networks = networks.stream().map(IpAddressMatcher::new).toList();
    }

    boolean admits(HttpServletRequest request) {
        return clients.isWithin(networks, request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        // Decoded and normalised by the container, so no other spelling of a path gets past.
        String path = request.getServletPath() + Objects.toString(request.getPathInfo(), "");
        if (Stream.of("/camunda", "/actuator/prometheus", "/sample").anyMatch(path::startsWith)
                && (FIRST_RUN_SETUP.matcher(path).matches() || !admits(request))) {
            response.setStatus(HttpServletResponse.SC_FORBIDDEN);
            response.setContentType("text/plain;charset=UTF-8");
            response.getWriter().println(CLOSED.both());
        } else {
            chain.doFilter(request, response);
        }
    }
}
