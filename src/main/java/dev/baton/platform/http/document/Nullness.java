package dev.baton.platform.http.document;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.BeanPropertyDefinition;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.Method;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Says of each field in the document whether it may be absent or null, from its record's {@link Nullable}. */
@Component
record Nullness(SchemaTypes types, ObjectMapper json) {

    /** An answer has each of its fields, if only as null. A request may leave out what may be null. */
    void describe(OpenAPI document) {
        JsonNode tree = Json31.mapper().valueToTree(document);
        Set<String> answers = reachedFrom("responses", tree);
        answers.removeAll(reachedFrom("requestBody", tree));
        // Springdoc makes an enum itself nullable if the first field that uses it is.
        for (Schema<?> schema : document.getComponents().getSchemas().values()) {
            if (schema.getEnum() != null) {
                schema.setTypes(Set.of("string"));
            }
        }
        document.getComponents()
                .getSchemas()
                .forEach((name, schema) -> types.recordOf(name)
                        .ifPresent(record -> describe(schema, record, answers.contains(name), false)));
    }

    private void describe(Schema<?> schema, JavaType record, boolean answer, boolean partOfANullable) {
        BeanDescription bean = json.getSerializationConfig().introspect(record);
        for (BeanPropertyDefinition field : bean.findProperties()) {
            AnnotatedMember getter = field.getAccessor();
            if (getter == null) {
                continue;
            }
            boolean nullable = getter.getMember() instanceof Method method
                    && method.getAnnotatedReturnType().isAnnotationPresent(Nullable.class);
            if (getter.hasAnnotation(JsonUnwrapped.class)) {
                describe(schema, getter.getType(), answer, partOfANullable || nullable);
                continue;
            }
            Schema<?> value = schema.getProperties() == null
                    ? null
                    : schema.getProperties().get(field.getName());
            if (value == null) {
                continue;
            }
            JsonInclude.Include written = bean.findPropertyInclusion(JsonInclude.Value.empty())
                    .withOverrides(field.findInclusion())
                    .getValueInclusion();
            boolean omitted = switch (written) {
                case ALWAYS, USE_DEFAULTS -> false;
                case NON_NULL, NON_ABSENT -> nullable;
                default -> true;
            };
            if (!omitted && !partOfANullable && (answer || !nullable)) {
                require(schema, field.getName());
            }
            if (getter.hasAnnotation(JsonRawValue.class)) {
                value = new JsonSchema()
                        .types(Set.of("object"))
                        .additionalProperties(true)
                        .description(value.getDescription());
            }
            schema.addProperty(field.getName(), nullable && !(answer && omitted) ? orNull(value) : value);
        }
    }

    private static void require(Schema<?> schema, String field) {
        if (schema.getRequired() == null || !schema.getRequired().contains(field)) {
            schema.addRequiredItem(field);
        }
    }

    /** A copy, since the records that unwrap one record share its fields' schemas. */
    private static Schema<?> orNull(Schema<?> value) {
        if (value.get$ref() != null) {
            return new JsonSchema()
                    .addAnyOfItem(new JsonSchema().$ref(value.get$ref()))
                    .addAnyOfItem(new JsonSchema().types(Set.of("null")))
                    .description(value.getDescription());
        }
        Schema<?> copy = Json31.mapper().convertValue(value, Schema.class);
        copy.addType("null");
        return copy;
    }

    /** The names of the schemas that this part of any operation leads to. */
    private static Set<String> reachedFrom(String part, JsonNode document) {
        var reached = new HashSet<String>();
        document.path("paths").findValues(part).forEach(start -> follow(start, document, reached));
        return reached;
    }

    private static void follow(JsonNode from, JsonNode document, Set<String> reached) {
        for (String reference : from.findValuesAsText("$ref")) {
            if (reached.add(reference.replace(Schemas.PREFIX, ""))) {
                follow(document.at(reference.substring(1)), document, reached);
            }
        }
    }
}
