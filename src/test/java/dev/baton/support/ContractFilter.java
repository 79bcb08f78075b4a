package dev.baton.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.Json;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.apache.commons.io.output.TeeOutputStream;
import org.springframework.mock.web.DelegatingServletOutputStream;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerMapping;

/** Holds each JSON answer that any test gets from the API against the {@link Contract}. */
final class ContractFilter extends OncePerRequestFilter {
    volatile Contract contract;

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return contract == null || !request.getRequestURI().startsWith("/api/v1/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        var copy = new ByteArrayOutputStream();
        chain.doFilter(request, new HttpServletResponseWrapper(response) {
            @Override
            public ServletOutputStream getOutputStream() throws IOException {
                return String.valueOf(getContentType()).contains("json")
                        ? new DelegatingServletOutputStream(new TeeOutputStream(super.getOutputStream(), copy))
                        : super.getOutputStream();
            }
        });
        if (copy.size() > 0) {
            String route = String.valueOf(request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE));
            contract.report(
                    request.getMethod() + " " + route + " " + response.getStatus(),
                    contract.faultsOfAnswer(
                            request.getMethod(),
                            route,
                            response.getStatus(),
                            Json.read(copy.toString(UTF_8), JsonNode.class)));
        }
    }
}
