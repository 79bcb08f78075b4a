package dev.baton.platform.http.document;

import static java.util.Objects.requireNonNull;

import io.swagger.v3.core.util.Json31;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import java.util.List;
import java.util.stream.Stream;

/** Finds and builds the schemas of an OpenAPI document. */
public final class Schemas {
    static final String PREFIX = "#/components/schemas/";

    private Schemas() {}

    public static Schema<?> named(OpenAPI document, String name) {
        return requireNonNull(document.getComponents().getSchemas().get(name), name);
    }

    public static Schema<?> reference(String name) {
        return new JsonSchema().$ref(PREFIX + name);
    }

    public static Schema<?> text(List<String> values) {
        return new StringSchema()._enum(List.copyOf(values));
    }

    public static Schema<?> oneOf(Stream<String> names) {
        var union = new JsonSchema();
        names.forEach(name -> union.addOneOfItem(reference(name)));
        return union;
    }

    /** Adds a copy of a schema under another name, for the caller to narrow. */
    public static Schema<?> copy(OpenAPI document, String of, String name) {
        Schema<?> copy = Json31.mapper().convertValue(named(document, of), Schema.class);
        document.schema(name, copy);
        return copy;
    }
}
