package dev.baton.platform.idempotency;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.platform.support.RouteArgument;
import dev.baton.platform.support.SignedIn;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import java.util.List;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Reads the header for each route that takes a {@link RequestKey}, and shows it in the OpenAPI document. */
@Component
class RequestKeyHeader implements OperationCustomizer {

    private static final String HEADER = "Idempotency-Key";

    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(RequestKey.class);
    }

    @Bean
    static RouteArgument<RequestKey> requestKeyArgument() {
        return new RouteArgument<>(RequestKey.class, request -> {
            String key = RequestKey.unquoted(requireNonNullElse(request.getHeader(HEADER), ""));
            if (key.isEmpty()) {
                throw Code.IDEMPOTENCY_KEY_MISSING.because(
                        "缺少 Idempotency-Key 请求头", "The Idempotency-Key header is missing");
            }
            return RequestKey.of(
                    SignedIn.caller().orElseThrow(), HEADER, key, request.getMethod(), request.getServletPath());
        });
    }

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        if (List.of(handler.getMethod().getParameterTypes()).contains(RequestKey.class) && !hasHeader(operation)) {
            operation.addParametersItem(new HeaderParameter()
                    .name(HEADER)
                    .required(true)
                    .example(handler.getMethod().getName() + "-1")
                    .description("New for each intent, the same for each retry of it")
                    .schema(new StringSchema().maxLength(255)));
        }
        return operation;
    }

    /** Two handlers with the same path and method share one operation, so the header may be there already. */
    private static boolean hasHeader(Operation operation) {
        return Stream.ofNullable(operation.getParameters())
                .flatMap(List::stream)
                .anyMatch(parameter -> HEADER.equals(parameter.getName()));
    }
}
