package dev.baton.errand;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.baton.core.Scalar;
import dev.baton.core.TypedInput;
import io.swagger.v3.oas.annotations.media.Schema;
import java.security.SecureRandom;
import java.util.Locale;

/** The four digits that the recipient tells the rider at the handover. */
@Schema(type = "string", maxLength = 4)
public record ReceiptCode(@JsonValue String value) implements Scalar<String> {
    private static final SecureRandom RANDOM = new SecureRandom();

    static ReceiptCode draw() {
        return new ReceiptCode(String.format(Locale.ROOT, "%04d", RANDOM.nextInt(10_000)));
    }

    public boolean matches(String typed) {
        return TypedInput.same(value, typed);
    }

    /** Hidden, so that no log line can carry it. */
    @Override
    public String toString() {
        return "(receipt code)";
    }
}
