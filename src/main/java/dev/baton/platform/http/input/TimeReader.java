package dev.baton.platform.http.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.std.StringDeserializer;
import dev.baton.core.BadValue;
import dev.baton.core.TypedInput;
import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Refuses a time without an offset, since its time zone is unknown, and one in a year that nobody can have meant. */
public class TimeReader extends JsonDeserializer<Instant> {

    /** For a phone's own clock, whose wrong times are skipped one by one. */
    public static final class InAnyYear extends TimeReader {
        @Override
        boolean isPlausible(int year) {
            return true;
        }
    }

    boolean isPlausible(int year) {
        return year / 100 == 20;
    }

    @Override
    public @Nullable Instant deserialize(JsonParser json, DeserializationContext context) throws IOException {
        String text = TypedInput.tidy(StringDeserializer.instance.deserialize(json, context));
        return text.isEmpty() ? null : parse(text);
    }

    Instant parse(String text) {
        try {
            // Camunda's clients write the offset as +0800.
            OffsetDateTime time =
                    OffsetDateTime.parse(text.replaceFirst(" ", "T").replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2"));
            if (!isPlausible(time.getYear())) {
                throw new BadValue("年份须在 2000 至 2099 之间", "must be in the years 2000 to 2099");
            }
            return time.toInstant().truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeParseException notATime) {
            throw new BadValue(
                    "须为带时区的时间，如 2026-09-01T18:00:00+08:00",
                    "must be a time with an offset, such as 2026-09-01T18:00:00+08:00");
        }
    }
}
