package dev.baton.platform.http.input;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import dev.baton.core.BadValue;
import dev.baton.core.TypedInput;
import java.io.IOException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import org.jspecify.annotations.Nullable;

/** Reads 2026-09-01, 2026/9/1 and 2026年9月1日 alike, in a body and in a query. */
final class DayReader extends JsonDeserializer<LocalDate> {

    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("uuuu-M-d").withResolverStyle(ResolverStyle.STRICT);

    @Override
    public @Nullable LocalDate deserialize(JsonParser json, DeserializationContext context) throws IOException {
        String typed = context.readValue(json, String.class);
        return typed == null ? null : parse(typed);
    }

    static LocalDate parse(String typed) {
        String day = TypedInput.fold(typed).replaceAll("[/.年月]", "-").replace("日", "");
        if (!day.startsWith("20") || day.indexOf('-') != 4) {
            throw notADay();
        }
        try {
            return LocalDate.parse(day, DAY);
        } catch (DateTimeParseException impossible) {
            throw notADay();
        }
    }

    private static BadValue notADay() {
        return new BadValue("须为 2026-09-01 这样的日期", "must be a day such as 2026-09-01");
    }
}
