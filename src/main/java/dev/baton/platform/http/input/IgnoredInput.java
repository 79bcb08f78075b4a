package dev.baton.platform.http.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import dev.baton.platform.http.Routes;
import dev.baton.platform.support.Paging;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.net.URLDecoder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.util.UriUtils;

/** Lists a request's unknown body fields and query parameters in the response header {@value #HEADER}. */
@Component
public class IgnoredInput implements HandlerInterceptor, WebMvcConfigurer {
    public static final String HEADER = "Baton-Ignored";

    private static final int MOST_NAMES = 20;
    private static final int LONGEST_NAME = 100;

    /** Records each JSON field that the body's record does not declare. */
    static final class Fields extends DeserializationProblemHandler {
        @Override
        public boolean handleUnknownProperty(
                DeserializationContext context, JsonParser json, JsonDeserializer<?> reader, Object record, String name)
                throws IOException {
            if (RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current
                    && current.getResponse() != null) {
                note(name, current.getResponse());
            }
            json.skipChildren();
            return true;
        }
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns(Routes.PREFIX + "/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (request.getQueryString() != null && handler instanceof HandlerMethod route) {
            List<String> known = Stream.of(route.getMethod().getParameters())
                    .flatMap(IgnoredInput::namesOf)
                    .toList();
            // Not getParameterNames, which would read an upload.
            Stream.of(request.getQueryString().split("&", -1))
                    .map(parameter -> decoded(parameter.split("=", 2)[0]))
                    .filter(name -> !name.isEmpty() && !known.contains(name))
                    .forEach(name -> note(name, response));
        }
        return true;
    }

    private static Stream<String> namesOf(Parameter parameter) {
        if (parameter.getType() == Paging.class || parameter.isAnnotationPresent(ParameterObject.class)) {
            return Stream.of(parameter.getType().getRecordComponents()).map(RecordComponent::getName);
        }
        return parameter.isAnnotationPresent(RequestParam.class) ? Stream.of(parameter.getName()) : Stream.empty();
    }

    private static String decoded(String name) {
        return name.matches("([^%]++|%\\p{XDigit}{2})*+") ? URLDecoder.decode(name, UTF_8) : name;
    }

    /** Percent-encoded, so that a name cannot break the header or its list. */
    private static void note(String name, HttpServletResponse response) {
        var names =
                new LinkedHashSet<>(List.of(StringUtils.commaDelimitedListToStringArray(response.getHeader(HEADER))));
        String encoded = UriUtils.encode(name, UTF_8);
        if (names.size() < MOST_NAMES && names.add(encoded.substring(0, Math.min(encoded.length(), LONGEST_NAME)))) {
            response.setHeader(HEADER, String.join(",", names));
        }
    }
}
