package dev.baton.platform.http.document;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.SealedTypes;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.media.Discriminator;
import io.swagger.v3.oas.models.media.MediaType;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/**
 * For a body that is one of several kinds, gives each kind its schema, its name and its example in the OpenAPI
 * document.
 */
@Component
class PolymorphicBodies implements OperationCustomizer {

    private final Set<Class<?>> bodies = ConcurrentHashMap.newKeySet();

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        bodyTypes(handler).filter(type -> !SealedTypes.kindsOf(type).isEmpty()).forEach(type -> {
            bodies.add(type);
            operation.getRequestBody().getContent().values().forEach(body -> offerKinds(body, type));
        });
        return operation;
    }

    List<Class<?>> bodies() {
        return List.copyOf(bodies);
    }

    /** Swagger has each kind extend its base. Client generators need the base to be the union of its kinds. */
    void describe(OpenAPI document) {
        for (Class<?> body : bodies) {
            String field = body.getAnnotation(JsonTypeInfo.class).property();
            var names = new Discriminator().propertyName(field);
            for (Class<?> kind : SealedTypes.kindsOf(body)) {
                names.mapping(SealedTypes.nameOf(kind), Schemas.PREFIX + schemaOf(kind));
                flatten(Schemas.named(document, schemaOf(kind)), field, SealedTypes.nameOf(kind));
            }
            document.schema(
                    body.getSimpleName(),
                    Schemas.oneOf(kindsOf(body).map(PolymorphicBodies::schemaOf))
                            .discriminator(names));
        }
    }

    private static void flatten(io.swagger.v3.oas.models.media.Schema<?> kind, String field, String name) {
        kind.types(Set.of("object"))
                .addProperty(field, Schemas.text(List.of(name)))
                .addRequiredItem(field);
        for (io.swagger.v3.oas.models.media.Schema<?> part : kind.getAllOf()) {
            if (part.getProperties() != null) {
                part.getProperties().forEach(kind::addProperty);
            }
        }
        kind.setAllOf(null);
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
        for (Class<?> kind : kindsOf(type).toList()) {
            Schema schema = kind.getAnnotation(Schema.class);
            body.addExamples(
                    SealedTypes.nameOf(kind),
                    new Example().description(schema.description()).value(Json.read(schema.example(), JsonNode.class)));
        }
        body.setSchema(Schemas.reference(type.getSimpleName()));
    }

    private static Stream<Class<?>> kindsOf(Class<?> type) {
        return SealedTypes.kindsOf(type).stream()
                .sorted(Comparator.comparing(kind -> !kind.isAnnotationPresent(FirstExample.class)));
    }

    private static String schemaOf(Class<?> kind) {
        String name = kind.getAnnotation(Schema.class).name();
        return name.isEmpty() ? kind.getSimpleName() : name;
    }
}
