package dev.baton.platform.support;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import java.util.Base64;

/**
 * JSON for storage and fingerprints. Nulls are omitted, so that adding an optional field does not change existing JSON
 * or fingerprints.
 */
public final class Json {

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .addModule(new SealedTypes())
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .defaultPropertyInclusion(JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, null))
            .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
            .build();

    private Json() {}

    public static ObjectNode tree(Object record) {
        return MAPPER.valueToTree(record);
    }

    /** Equal records give equal text, whatever order their fields are declared in. */
    public static String write(Object value) {
        return writeLarge(MAPPER.valueToTree(value));
    }

    /**
     * Unlike {@link #write}, does not sort the fields, since sorting needs a tree that takes several times the memory
     * of the text.
     */
    public static String writeLarge(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the SHA-256 of a record that may be too large for a JSON tree. Its fields are not sorted. */
    public static String sha256(Object record) {
        return Base64.getEncoder().encodeToString(Secrets.digest("SHA-256", sink -> MAPPER.writeValue(sink, record)));
    }

    public static <T> T read(String json, Class<T> type) {
        return type.cast(read(json, (Type) type));
    }

    public static Object read(String json, Type type) {
        try {
            return MAPPER.readValue(json, MAPPER.constructType(type));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A field that the JSON lacks has its value from {@code defaults}. */
    public static <T> T readOver(T defaults, String json, Class<T> type) {
        return read(tree(defaults).setAll(read(json, ObjectNode.class)).toString(), type);
    }
}
