package dev.baton.platform.idempotency;

import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import java.util.List;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Shows the header in the OpenAPI document for each route that takes a {@link RequestKey}. */
@Component
class RequestKeyDocument implements OperationCustomizer {

    private static final String HEADER = "Idempotency-Key";

    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(RequestKey.class);
    }

    @Override
    public io.swagger.v3.oas.models.Operation customize(
            io.swagger.v3.oas.models.Operation operation, HandlerMethod handler) {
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
    private static boolean hasHeader(io.swagger.v3.oas.models.Operation operation) {
        return Stream.ofNullable(operation.getParameters())
                .flatMap(List::stream)
                .anyMatch(parameter -> HEADER.equals(parameter.getName()));
    }
}
