package dev.baton.platform.http;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Flattens an OpenAPI document into lines such as "post /errands body.items[].name", each with its schema. */
final class ApiFields {
    private final JsonNode document;
    private final Map<String, JsonNode> fields = new TreeMap<>();

    private ApiFields(JsonNode document) {
        this.document = document;
    }

    static Map<String, JsonNode> of(JsonNode document) {
        var flat = new ApiFields(document);
        document.path("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) ->
                        flat.addOperation(method + " " + path.replace("/api/v1", ""), operation)));
        return flat.fields;
    }

    private void addOperation(String route, JsonNode operation) {
        fields.put(route, operation);
        for (JsonNode parameter : operation.path("parameters")) {
            add(
                    route + " " + parameter.path("in").asText() + "."
                            + parameter.path("name").asText(),
                    parameter.path("schema"),
                    List.of());
        }
        operation.at("/requestBody/content").forEach(body -> add(route + " body", body.path("schema"), List.of()));
        operation.path("responses").forEachEntry((status, response) -> {
            fields.put(route + " " + status, response);
            response.path("content").forEach(body -> add(route + " " + status, body.path("schema"), List.of()));
        });
    }

    private void add(String name, JsonNode schema, List<String> within) {
        if (schema.has("$ref")) {
            String reference = schema.path("$ref").asText();
            if (!within.contains(reference)) {
                add(
                        name,
                        document.at(reference.substring(1)),
                        Stream.concat(within.stream(), Stream.of(reference)).toList());
            }
            return;
        }
        if (schema.has("type")) {
            fields.putIfAbsent(name, schema);
        }
        schema.path("enum").forEach(value -> fields.put(name + "=" + value.asText(), value));
        schema.path("properties").forEachEntry((field, inner) -> add(name + "." + field, inner, within));
        schema.path("anyOf").forEach(part -> add(name, part, within));
        schema.path("oneOf")
                .forEach(kind ->
                        add(name + "<" + kind.path("$ref").asText().replaceFirst(".*/", "") + ">", kind, within));
        if (schema.has("items")) {
            add(name + "[]", schema.path("items"), within);
        }
    }
}
