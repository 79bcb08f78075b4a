package dev.baton.platform.stafflog;

import dev.baton.core.Editable;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.PresentRequest;
import dev.baton.platform.support.Secrets;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.ETag;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;

/** Gives each {@link Editable} answer an ETag, and checks a PUT's If-Match or If-None-Match. */
@ControllerAdvice
class RecordVersions implements ResponseBodyAdvice<Object> {
    @Override
    public boolean supports(MethodParameter returned, Class<? extends HttpMessageConverter<?>> converter) {
        return Editable.class.isAssignableFrom(returned.getParameterType());
    }

    @Override
    public @Nullable Object beforeBodyWrite(
            @Nullable Object body,
            MethodParameter returned,
            MediaType type,
            Class<? extends HttpMessageConverter<?>> converter,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        if (body instanceof Editable record) {
            response.getHeaders().setETag(of(record).formattedTag());
        }
        return body;
    }

    /** Whether the present request, if there is one, was made on this state of the record. */
    static boolean wasSeen(Optional<? extends Editable> stored) {
        Optional<HttpServletRequest> present = PresentRequest.find();
        String wanted =
                present.map(request -> request.getHeader(HttpHeaders.IF_MATCH)).orElse(null);
        String unwanted = present.map(request -> request.getHeader(HttpHeaders.IF_NONE_MATCH))
                .orElse(null);
        return (wanted == null || matches(wanted, stored)) && (unwanted == null || !matches(unwanted, stored));
    }

    /** Weakly, since a proxy that compresses the answer weakens its tag. */
    private static boolean matches(String header, Optional<? extends Editable> stored) {
        return stored.isPresent()
                && ETag.parse(header).stream()
                        .anyMatch(tag -> tag.isWildcard() || tag.compare(of(stored.get()), false));
    }

    private static ETag of(Editable record) {
        return new ETag(Secrets.sha256(Json.write(record.settings())), false);
    }
}
