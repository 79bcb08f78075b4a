package dev.baton.platform.http.input;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.Validator;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Reads a body as {@code @Valid @RequestBody} would, for routes that must look at it first. */
@Component
public class Bodies {

    private final ObjectMapper json;
    private final Validator validator;

    Bodies(ObjectMapper json, Validator validator) {
        this.json = json;
        this.validator = validator;
    }

    public <T> T read(String text, Class<T> type) {
        try {
            return checked(json.readValue(text, type));
        } catch (JsonProcessingException unreadable) {
            throw Faults.unreadable(unreadable);
        }
    }

    public <T> T read(JsonNode tree, Class<T> type) {
        try {
            return checked(json.treeToValue(tree, type));
        } catch (JsonProcessingException unreadable) {
            throw Faults.unreadable(unreadable);
        }
    }

    private <T> T checked(@Nullable T body) {
        if (body == null) {
            throw Faults.unreadable(null);
        }
        Set<ConstraintViolation<T>> violations = validator.validate(body);
        if (!violations.isEmpty()) {
            throw Faults.of(violations);
        }
        return body;
    }
}
