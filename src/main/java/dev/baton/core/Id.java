package dev.baton.core;

import com.fasterxml.jackson.annotation.JsonValue;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.regex.Pattern;

/** An identifier that the operator gives to a person, a campus or an endpoint. Leading zeros are significant. */
@Schema(type = "string", maxLength = 64)
public record Id(@JsonValue String value) implements Scalar<String> {

    private static final Pattern FORM = Pattern.compile("[\\p{L}\\p{N}_.@:+-]{1,64}");

    public Id {
        value = TypedInput.tidy(value);
        if (!FORM.matcher(value).matches()) {
            throw new BadValue("须为 1 至 64 位文字、数字或 _ . @ : + -", "must be 1 to 64 letters, digits or _ . @ : + -");
        }
    }

    @Override
    public String toString() {
        return value;
    }
}
