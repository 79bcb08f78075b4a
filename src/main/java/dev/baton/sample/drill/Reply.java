package dev.baton.sample.drill;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.StreamSupport;

/** What Baton answered. */
public record Reply(int status, JsonNode body, java.net.http.HttpHeaders headers) {

    /** The text at a path such as {@code recipient/name}; empty where there is none. */
    public String text(String path) {
        return body.at("/" + path).asText("");
    }

    public long number(String path) {
        return body.at("/" + path).asLong();
    }

    public List<JsonNode> list(String path) {
        return StreamSupport.stream(body.at("/" + path).spliterator(), false).toList();
    }

    /** A refusal's code, or "duplicate", or "applied". */
    public String outcome() {
        if (status >= 300) {
            return body.path("code").asText("HTTP " + status);
        }
        return body.path("duplicate").asBoolean() ? "duplicate" : "applied";
    }

    /** For requests that only prepare the ground. */
    public Reply ok() {
        if (status >= 300) {
            throw new DrillFailure("Baton answered " + status + ": " + body);
        }
        return this;
    }
}
