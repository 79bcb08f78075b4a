package dev.baton.platform.http.input;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.http.FirstExample;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.SealedTypes;
import io.swagger.v3.core.converter.ModelConverters;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.media.ComposedSchema;
import io.swagger.v3.oas.models.media.Discriminator;
import io.swagger.v3.oas.models.media.MediaType;
import java.util.Comparator;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/**
 * For a body that is one of several kinds, gives each kind its schema, its name and its example in the OpenAPI
 * document.
 */
@Component
class PolymorphicBodies implements OperationCustomizer, OpenApiCustomizer {

    private final Set<Class<?>> bodies = ConcurrentHashMap.newKeySet();

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        bodyTypes(handler).filter(type -> !SealedTypes.kindsOf(type).isEmpty()).forEach(type -> {
            bodies.add(type);
            operation.getRequestBody().getContent().values().forEach(body -> offerKinds(body, type));
        });
        return operation;
    }

    @Override
    public void customise(OpenAPI document) {
        for (Class<?> body : bodies) {
            var names = new Discriminator()
                    .propertyName(body.getAnnotation(JsonTypeInfo.class).property());
            for (Class<?> kind : SealedTypes.kindsOf(body)) {
                names.mapping(SealedTypes.nameOf(kind), reference(kind));
            }
            ModelConverters.getInstance(true)
                    .readAll(body)
                    .forEach(document.getComponents().getSchemas()::putIfAbsent);
            requireNonNull(document.getComponents().getSchemas().get(body.getSimpleName()))
                    .setDiscriminator(names);
        }
    }

    /** A route that reads its body itself names the type in its annotation. */
    private static Stream<Class<?>> bodyTypes(HandlerMethod handler) {
        return Stream.concat(
                Stream.of(handler.getMethod().getParameterTypes()),
                Stream.ofNullable(handler.getMethodAnnotation(io.swagger.v3.oas.annotations.Operation.class))
                        .flatMap(described -> Stream.of(described.requestBody().content()))
                        .map(content -> content.schema().implementation()));
    }

    /** Swagger UI offers the examples in a list above the body, and selects the first. */
    private static void offerKinds(MediaType body, Class<?> type) {
        var oneOf = new ComposedSchema();
        for (Class<?> kind : SealedTypes.kindsOf(type).stream()
                .sorted(Comparator.comparing(kind -> !kind.isAnnotationPresent(FirstExample.class)))
                .toList()) {
            Schema schema = kind.getAnnotation(Schema.class);
            oneOf.addOneOfItem(new ComposedSchema().$ref(reference(kind)));
            body.addExamples(
                    SealedTypes.nameOf(kind),
                    new Example().description(schema.description()).value(Json.read(schema.example(), JsonNode.class)));
        }
        body.setSchema(oneOf);
    }

    private static String reference(Class<?> kind) {
        String name = kind.getAnnotation(Schema.class).name();
        return "#/components/schemas/" + (name.isEmpty() ? kind.getSimpleName() : name);
    }
}
