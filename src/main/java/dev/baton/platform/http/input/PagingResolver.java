package dev.baton.platform.http.input;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.Paging;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;

/** Reads {@code ?after=} and {@code ?limit=}. */
@Component
class PagingResolver implements HandlerMethodArgumentResolver {

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Paging.class;
    }

    @Override
    public Paging resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer container,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        String after = TypedInput.tidy(requireNonNullElse(request.getParameter("after"), ""));
        if (!TypedInput.isText(after)) {
            throw Paging.badCursor();
        }
        String limit = TypedInput.tidy(requireNonNullElse(request.getParameter("limit"), ""));
        return new Paging(after.isEmpty() ? null : after, limit.isEmpty() ? Paging.DEFAULT_LIMIT : limit(limit));
    }

    private static int limit(String typed) {
        int limit = typed.matches("[0-9]{1,3}") ? Integer.parseInt(typed) : 0;
        if (limit < 1 || limit > Paging.MAX_LIMIT) {
            throw Refusal.invalid("limit", "须为 1 至 %s 的整数", "must be a whole number from 1 to %s", Paging.MAX_LIMIT);
        }
        return limit;
    }
}
