package dev.baton.platform.http.load;

import dev.baton.platform.http.Routes;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Gives a request its slot once its upload has arrived, and takes it back before its answer is sent. */
@Component
record SlotInterceptor(Slots slots, OpenRequests open) implements HandlerInterceptor, WebMvcConfigurer {
    private static final String HELD = SlotInterceptor.class.getName();

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        // After the checks of role and rate, so that a request that fails them neither uploads nor waits.
        registry.addInterceptor(this)
                .addPathPatterns(Routes.PREFIX + "/**", Routes.ENGINE_REST + "/message", Routes.EXTERNAL_TASKS + "/**")
                .order(1);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        Heavy heavy = handler instanceof HandlerMethod route ? route.getMethodAnnotation(Heavy.class) : null;
        if (heavy != null) {
            open.markSlow(request);
            BodyReader.awaitUpload(request);
        }
        Workload quick = request.getMethod().equals("GET") ? Workload.READING : Workload.ORDINARY;
        request.setAttribute(HELD, slots.take(heavy == null ? quick : heavy.value()));
        return true;
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
        ((Slots.Held) request.getAttribute(HELD)).close();
    }
}
