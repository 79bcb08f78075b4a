package dev.baton.platform.engine.task;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads what a form in Tasklist has sent as the fields of a decision. */
final class FormValues {
    /** The briefing that every form shows. It holds phones, so it is neither stored nor read back. */
    static final String ABOUT = "about";

    /** People type a field that ends in {@code typed}, and delegates read one that ends in {@code stored}. */
    private record Unit(String typed, String stored, int digits) {}

    private static final List<Unit> UNITS = List.of(new Unit("Yuan", "Fen", 2), new Unit("Km", "Meters", 3));

    private FormValues() {}

    /** Leaves out anything but text, numbers and flags. */
    static JsonNode of(@Nullable Object submitted) {
        var plain = new HashMap<String, Object>();
        if (submitted instanceof Map<?, ?> fields) {
            fields.forEach((name, value) -> {
                if (value instanceof Number number) {
                    plain.put(storedName(String.valueOf(name)), storedValue(String.valueOf(name), number));
                } else if ((value instanceof String || value instanceof Boolean) && !ABOUT.equals(name)) {
                    plain.put(String.valueOf(name), value);
                }
            });
        }
        return Json.tree(plain);
    }

    /** The name under which delegates read a form's field. */
    static String storedName(String typed) {
        return unitOf(typed)
                .map(unit -> typed.replaceFirst(unit.typed() + "$", unit.stored()))
                .orElse(typed);
    }

    private static Number storedValue(String typed, Number number) {
        return unitOf(typed)
                .<Number>map(unit -> Math.round(number.doubleValue() * Math.pow(10, unit.digits())))
                .orElse(number);
    }

    private static Optional<Unit> unitOf(String typed) {
        return UNITS.stream().filter(unit -> typed.endsWith(unit.typed())).findAny();
    }
}
