package dev.baton.platform.idempotency;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.platform.support.SignedIn;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Gives a route its {@link RequestKey}, or refuses a request that has none. */
@Component
class RequestKeyResolver implements HandlerMethodArgumentResolver {

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == RequestKey.class;
    }

    @Override
    public RequestKey resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest web,
            @Nullable WebDataBinderFactory binders) {
        HttpServletRequest request = requireNonNull(web.getNativeRequest(HttpServletRequest.class));
        String key = RequestKey.unquoted(requireNonNullElse(request.getHeader("Idempotency-Key"), ""));
        if (key.isEmpty()) {
            throw Code.IDEMPOTENCY_KEY_MISSING.because(
                    "缺少 Idempotency-Key 请求头", "The Idempotency-Key header is missing");
        }

        return RequestKey.of(
                SignedIn.caller().orElseThrow(), "Idempotency-Key", key, request.getMethod(), request.getServletPath());
    }
}
