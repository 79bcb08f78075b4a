package dev.baton.core;

import com.fasterxml.jackson.annotation.JsonValue;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Optional;
import java.util.regex.Pattern;

/** An order's number. It keeps the case it was given, but lookups ignore case. */
@Schema(type = "string", maxLength = 32)
public record OrderNo(@JsonValue String value) implements Scalar<String> {

    private static final Pattern FORM = Pattern.compile("[A-Za-z0-9_-]{6,32}");

    public OrderNo {
        value = TypedInput.tidy(value);
        if (!FORM.matcher(value).matches()) {
            throw new BadValue("须为 6 至 32 位字母、数字、“-”或“_”", "must be 6 to 32 letters, digits, '-' or '_'");
        }
    }

    /** Returns empty if the text is not a valid order number. */
    public static Optional<OrderNo> parse(String typed) {
        return Optional.of(TypedInput.tidy(typed))
                .filter(FORM.asMatchPredicate())
                .map(OrderNo::new);
    }

    @Override
    public String toString() {
        return value;
    }
}
