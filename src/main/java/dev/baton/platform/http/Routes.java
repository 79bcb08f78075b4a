package dev.baton.platform.http;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import org.springframework.boot.autoconfigure.web.servlet.WebMvcRegistrations;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.method.HandlerTypePredicate;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.servlet.LocaleResolver;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.PathMatchConfigurer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.i18n.AcceptHeaderLocaleResolver;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Configures what all routes share: the path prefix, the languages and the custom argument resolvers. */
@Configuration
public class Routes implements WebMvcConfigurer {

    public static final String PREFIX = "/api/v1";
    public static final String ENGINE_REST = "/engine-rest";
    public static final String EXTERNAL_TASKS = ENGINE_REST + "/external-task";

    private final List<HandlerMethodArgumentResolver> arguments;

    Routes(List<HandlerMethodArgumentResolver> arguments) {
        this.arguments = arguments;
    }

    /** Returns 201 for a first creation and 200 for its replay. */
    public static <T> ResponseEntity<T> created(T body, boolean duplicate, String path) {
        return duplicate
                ? ResponseEntity.ok(body)
                : ResponseEntity.created(URI.create(PREFIX + path)).body(body);
    }

    @Bean
    static LocaleResolver localeResolver() {
        var resolver = new AcceptHeaderLocaleResolver();
        resolver.setSupportedLocales(List.of(Locale.CHINESE, Locale.ENGLISH));
        resolver.setDefaultLocale(Locale.CHINESE);
        return resolver;
    }

    @Bean
    static WebMvcRegistrations routeIndex() {
        return new WebMvcRegistrations() {
            @Override
            public RequestMappingHandlerMapping getRequestMappingHandlerMapping() {
                return new RouteIndex();
            }
        };
    }

    @Override
    public void configurePathMatch(PathMatchConfigurer paths) {
        paths.addPathPrefix(
                PREFIX,
                HandlerTypePredicate.forBasePackage("dev.baton")
                        .and(HandlerTypePredicate.forAnnotation(Unprefixed.class)
                                .negate()));
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.addAll(arguments);
    }

    @Override
    public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
        // Ignore the Accept header, or a request could commit its changes and then get a 406.
        negotiation.ignoreAcceptHeader(true).defaultContentType(MediaType.APPLICATION_JSON, MediaType.ALL);
    }
}
