package dev.baton.sample.client;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.StreamSupport;

/** An HTTP response from Baton. */
public record Reply(int status, JsonNode body, java.net.http.HttpHeaders headers) {

    /** Returns the text at a path such as {@code recipient/name}, or an empty string if there is none. */
    public String text(String path) {
        return body.at("/" + path).asText("");
    }

    public long number(String path) {
        return body.at("/" + path).asLong();
    }

    public List<JsonNode> list(String path) {
        return StreamSupport.stream(body.at("/" + path).spliterator(), false).toList();
    }

    /** Returns the error code of a refusal, otherwise "duplicate" or "applied". */
    public String outcome() {
        if (status >= 300) {
            return body.path("code").asText("HTTP " + status);
        }
        return body.path("duplicate").asBoolean() ? "duplicate" : "applied";
    }

    /** Fails the drill unless the request succeeded. Used for set-up requests. */
    public Reply ok() {
        if (status >= 300) {
            throw new UnexpectedAnswer("Baton answered " + status + ": " + body);
        }
        return this;
    }
}
