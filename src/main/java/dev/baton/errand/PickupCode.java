package dev.baton.errand;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.baton.core.BadValue;
import dev.baton.core.Scalar;
import dev.baton.core.TypedInput;
import io.swagger.v3.oas.annotations.media.Schema;

/** The code that gets a parcel out of a station or a locker. */
@Schema(type = "string", maxLength = PickupCode.MAX_LENGTH)
public record PickupCode(@JsonValue String value) implements Scalar<String> {

    static final int MAX_LENGTH = 64;

    public PickupCode {
        value = TypedInput.tidy(value);
        if (value.isEmpty() || value.length() > MAX_LENGTH) {
            throw new BadValue("须为 1 至 " + MAX_LENGTH + " 个字符", "must be 1 to " + MAX_LENGTH + " characters");
        }
    }

    boolean matches(PickupCode scanned) {
        return TypedInput.same(value, scanned.value);
    }

    /** Hidden, so that no log line can carry it. */
    @Override
    public String toString() {
        return "(pickup code)";
    }
}
