package dev.baton.platform.idempotency;

import dev.baton.core.Caller;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import java.util.regex.Pattern;

/** A caller's {@code Idempotency-Key}, with the method and path it came with. */
public record RequestKey(Caller caller, String key, String route) {
    private static final Pattern KEY = Pattern.compile("[\\x20-\\x7E]{1,255}");

    /** The standard puts the header's value in quotes, and most clients do not. */
    public static String unquoted(String header) {
        return header.replaceFirst("^\"(.*)\"$", "$1").strip();
    }

    /** @param field what a refusal calls the key */
    public static RequestKey of(Caller caller, String field, String key, String method, String path) {
        if (!KEY.matcher(key).matches()) {
            throw Refusal.invalid(field, "最多 255 个 ASCII 字符", "must be at most 255 ASCII characters");
        }
        // Normalise the path, since case and character width do not matter in an order number.
        return new RequestKey(caller, key, method + " " + TypedInput.fold(path));
    }
}
