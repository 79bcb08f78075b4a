package dev.baton.support;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import dev.baton.sample.client.Client;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Baton's OpenAPI document as a judge of what Baton really sends. A field that it does not name is a fault too. */
public final class Contract {

    private static Contract shared;

    private final JsonNode document;
    private final JsonSchema root;
    private final Map<String, JsonSchema> schemas = new ConcurrentHashMap<>();
    private final Queue<String> faults = new ConcurrentLinkedQueue<>();

    public Contract(JsonNode published) {
        document = published.deepCopy();
        document.at("/components/schemas").forEach(schema -> {
            if (schema.has("properties") && !schema.has("allOf")) {
                ((ObjectNode) schema).put("additionalProperties", false);
            }
        });
        // The document knows the messages that were drawn at the start, and tests draw more while Baton runs.
        Stream.of("Errand", "Ride")
                .forEach(kind -> document.<ArrayNode>withArray("/components/schemas/" + kind + "MessageName/enum")
                        .add("WEIGH"));
        root = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(
                        document,
                        SchemaValidatorsConfig.builder()
                                .preloadJsonSchema(false)
                                .build());
    }

    /** All Batons of a test run publish the same document, which takes seconds to make. */
    static synchronized Contract of(URI baton) {
        if (shared == null) {
            shared = new Contract(
                    Client.anonymous(baton).get("/../../v3/api-docs").ok().body());
        }
        return shared;
    }

    public List<String> faultsOf(String schemaName, JsonNode value) {
        return faultsAt(JsonPointer.compile("/components/schemas").appendProperty(schemaName), value);
    }

    public List<String> faultsOfAnswer(String method, String route, int status, JsonNode body) {
        if (status >= 400) {
            return faultsOf("Problem", body);
        }
        JsonPointer schema = JsonPointer.compile("/paths")
                .appendProperty(route)
                .append(JsonPointer.compile("/%s/responses/%s/content/application~1json/schema"
                        .formatted(method.toLowerCase(Locale.ROOT), status)));
        return document.at(schema).isObject()
                ? faultsAt(
                        JsonPointer.compile(
                                document.at(schema).path("$ref").asText().substring(1)),
                        body)
                : List.of("no such answer is described");
    }

    private List<String> faultsAt(JsonPointer schema, JsonNode value) {
        return schemas
                .computeIfAbsent(schema.toString(), at -> root.getSubSchema(SchemaLocation.Fragment.of(at)))
                .validate(value)
                .stream()
                .map(Object::toString)
                .toList();
    }

    /** For a thread that cannot fail the test itself. */
    void report(String where, List<String> found) {
        found.forEach(fault -> faults.add(where + ": " + fault));
    }

    Set<String> takeReported() {
        return Stream.generate(faults::poll).takeWhile(Objects::nonNull).collect(Collectors.toSet());
    }
}
