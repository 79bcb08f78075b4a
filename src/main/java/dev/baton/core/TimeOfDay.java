package dev.baton.core;

import com.fasterxml.jackson.annotation.JsonValue;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalTime;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A time on the business zone's clock, to the minute. */
@Schema(type = "string", maxLength = 16, example = "22:00")
public record TimeOfDay(@JsonValue String value) implements Scalar<String> {
    private static final Pattern TYPED = Pattern.compile("([01]?[0-9]|2[0-3]):([0-5][0-9])(:00)?");

    public TimeOfDay {
        Matcher typed = TYPED.matcher(TypedInput.fold(value).replaceFirst("^24:00", "00:00"));
        if (!typed.matches()) {
            throw new BadValue("须为 00:00 至 23:59 的时刻", "must be a time from 00:00 to 23:59");
        }
        value = LocalTime.of(Integer.parseInt(typed.group(1)), Integer.parseInt(typed.group(2)))
                .toString();
    }

    public LocalTime time() {
        return LocalTime.parse(value);
    }
}
