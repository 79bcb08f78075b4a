package dev.baton.platform.http.document;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Phone;
import dev.baton.core.Role;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.http.Problem;
import dev.baton.platform.http.input.IgnoredInput;
import dev.baton.platform.support.Paging;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.core.jackson.ModelResolver;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.function.HandlerFunction;
import org.springframework.web.servlet.function.RouterFunction;
import org.springframework.web.servlet.function.RouterFunctions;
import org.springframework.web.servlet.function.ServerResponse;

/** Writes the conventions into the OpenAPI document, so that no route has to repeat them. */
@Configuration
class ApiDocument {

    static {
        ModelResolver.enumsAsRef = true;
        SpringDocUtils.getConfig()
                .addRequestWrapperToIgnore(Caller.class, CampusScope.class, Paging.class)
                .replaceWithClass(Bilingual.class, String.class);
        SpringDocUtils.getConfig().addSimpleTypesForParameterObject(Id.class, OrderNo.class, Phone.class);
    }

    @Bean
    OpenAPI openApi() {
        var components = new Components()
                .addHeaders(
                        IgnoredInput.HEADER,
                        new Header()
                                .description(
                                        "The body fields and query parameters that Baton did not know, comma separated")
                                .schema(new StringSchema()))
                .addSecuritySchemes(
                        "token",
                        new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer"))
                .addSecuritySchemes(
                        "serviceKey",
                        new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("bearer"))
                .addSecuritySchemes(
                        "password",
                        new SecurityScheme().type(SecurityScheme.Type.HTTP).scheme("basic"));
        return new OpenAPI()
                .components(components)
                .info(new Info().title("Baton").version("1").description("""
                        Authorize with a staff **password**, ask `POST /api/v1/tokens` for a token, \
                        then authorize with that **token**. Money is in fen. No app pays an order: your payment service \
                        reports it to `POST /api/v1/callbacks/payments`, or the customer pays through WeChat."""));
    }

    @Bean
    RouterFunction<ServerResponse> swaggerUiFolder() {
        HandlerFunction<ServerResponse> toThePage =
                request -> ServerResponse.temporaryRedirect(URI.create("/swagger-ui/index.html"))
                        .build();
        return RouterFunctions.route()
                .GET("/swagger-ui", toThePage)
                .GET("/swagger-ui/", toThePage)
                .build();
    }

    /** One customizer, since springdoc would run several in any order. */
    @Bean
    OpenApiCustomizer schemas(PolymorphicBodies unions, Nullness nullness, List<DocumentPart> parts) {
        return document -> {
            Stream.of(
                            Stream.of(Problem.class),
                            unions.bodies().stream(),
                            parts.stream().flatMap(part -> part.records().stream()))
                    .<Class<?>>flatMap(types -> types)
                    .forEach(type -> ModelConverters.getInstance(true)
                            .readAll(type)
                            .forEach(document.getComponents().getSchemas()::putIfAbsent));
            unions.describe(document);
            nullness.describe(document);
            parts.forEach(part -> part.describe(document));
        };
    }

    @Bean
    OperationCustomizer conventions() {
        return (operation, handler) -> {
            describeCallers(operation, handler.getMethodAnnotation(Allowed.class));
            for (MethodParameter parameter : handler.getMethodParameters()) {
                describe(operation, parameter.getParameterType());
            }
            operation
                    .getResponses()
                    .values()
                    .forEach(response ->
                            response.addHeaderObject(IgnoredInput.HEADER, new Header().$ref(IgnoredInput.HEADER)));
            Optional.ofNullable(operation.getResponses().get("204")).ifPresent(empty -> empty.setContent(null));
            var problem = new MediaType().schema(new Schema<>().$ref("Problem"));
            operation
                    .getResponses()
                    .addApiResponse(
                            "default",
                            new ApiResponse()
                                    .description("A refusal; switch on its code")
                                    .content(new Content().addMediaType("application/problem+json", problem)));
            return operation;
        };
    }

    private static void describeCallers(Operation operation, @Nullable Allowed allowed) {
        if (allowed == null) {
            return;
        }
        String who = allowed.value().length == 0
                ? "anyone signed in"
                : Stream.of(allowed.value()).map(Role::name).collect(Collectors.joining(", "));
        // Two handlers with the same path and method share one operation.
        String description = requireNonNullElse(operation.getDescription(), "");
        if (!description.contains("For: ")) {
            operation.description((description + "\n\nFor: " + who).strip());
        }
        if (operation.getSecurity() == null) {
            operation.addSecurityItem(new SecurityRequirement().addList("token"));
        }
    }

    private static void describe(Operation operation, Class<?> argument) {
        if (argument == MultipartFile.class
                && operation.getRequestBody().getContent().size() == 1) {
            Content body = operation.getRequestBody().getContent();
            operation
                    .getRequestBody()
                    .setContent(new Content()
                            .addMediaType(
                                    "multipart/form-data",
                                    body.values().iterator().next()));
        }
        if (argument == Paging.class) {
            operation.addParametersItem(new QueryParameter()
                    .name("after")
                    .description("The `next` of the page before")
                    .schema(new StringSchema()));
            operation.addParametersItem(new QueryParameter()
                    .name("limit")
                    .description("1 to " + Paging.MAX_LIMIT)
                    .schema(new IntegerSchema()._default(Paging.DEFAULT_LIMIT)));
        }
    }
}
