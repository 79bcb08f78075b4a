package dev.baton.parties.access;

import static java.util.Objects.requireNonNull;

import dev.baton.core.CampusScope;
import dev.baton.core.Role;
import dev.baton.platform.engine.console.StaffDirectory;
import dev.baton.platform.support.RouteArgument;
import dev.baton.platform.support.SignedIn;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Supplies a route's {@link CampusScope} argument, and refuses a path that names something of another campus. A list
 * applies the scope in its own query.
 */
@Component
record CampusGuard(StaffDirectory staff, CampusLookup lookup) implements HandlerInterceptor, WebMvcConfigurer {
    private static final String SCOPE = CampusScope.class.getName();
    /** The path variables that hold a number. */
    private static final List<String> NUMBERS =
            List.of("orderNo", "taskId", "claimId", "withdrawalNo", "transactionId");

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        // After AccessInterceptor, so that a role that may not call the route learns nothing from it.
        registry.addInterceptor(this).order(2);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        CampusScope scope = SignedIn.caller()
                .filter(caller -> caller.role() == Role.DISPATCHER)
                .map(dispatcher -> staff.scopeOf(dispatcher.subject()))
                .orElse(CampusScope.ALL);
        request.setAttribute(SCOPE, scope);
        if (request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> variables) {
            NUMBERS.stream()
                    .filter(variables::containsKey)
                    .forEach(name -> lookup.requireWithin(scope, String.valueOf(variables.get(name))));
        }
        return true;
    }

    @Bean
    static RouteArgument<CampusScope> scopeArgument() {
        return new RouteArgument<>(
                CampusScope.class, request -> (CampusScope) requireNonNull(request.getAttribute(SCOPE)));
    }
}
