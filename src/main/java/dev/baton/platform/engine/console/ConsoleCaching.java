package dev.baton.platform.engine.console;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Has browsers ask before they reuse a script or a style. After an upgrade they would otherwise mix old and new. */
@Component
class ConsoleCaching extends OncePerRequestFilter {
    private static final Pattern REPLACED_BY_BATON = Pattern.compile("/camunda/app/\\w+/(scripts|styles)/.*");

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (REPLACED_BY_BATON.matcher(request.getServletPath()).matches()) {
            response.setHeader("Cache-Control", "no-cache");
        }
        chain.doFilter(request, response);
    }
}
