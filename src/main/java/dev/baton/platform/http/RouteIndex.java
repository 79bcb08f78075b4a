package dev.baton.platform.http;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/**
 * Files each route under its resource, such as {@code /api/v1/errands}, and matches a request against those routes
 * first. Spring would try all routes for each path that holds a variable.
 */
final class RouteIndex extends RequestMappingHandlerMapping {
    @Override
    protected Set<String> getDirectPaths(RequestMappingInfo route) {
        return route.getPatternValues().stream().map(RouteIndex::resourceOf).collect(Collectors.toSet());
    }

    @Override
    protected @Nullable HandlerMethod lookupHandlerMethod(String path, HttpServletRequest request) throws Exception {
        return super.lookupHandlerMethod(resourceOf(path), request);
    }

    /** Before the functional routes, which are pages, and which copy the headers of each request that they see. */
    @Override
    public int getOrder() {
        return -2;
    }

    private static String resourceOf(String path) {
        int end = path.indexOf('/', Routes.PREFIX.length() + 1);
        return path.startsWith(Routes.PREFIX) && end > 0 ? path.substring(0, end) : path;
    }
}
