package dev.baton.core;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** A user-facing text in Chinese and English. JSON responses contain only the language that the caller asked for. */
public record Bilingual(String zh, String en) implements Serializable {

    /**
     * Fills in each {@code %s}. An argument that is itself a {@code Bilingual} is inserted in the matching language.
     */
    public Bilingual with(Object... arguments) {
        return new Bilingual(fill(Bilingual::zh, arguments), fill(Bilingual::en, arguments));
    }

    public String in(Locale locale) {
        return locale.getLanguage().equals("en") ? en : zh;
    }

    /** Joins both languages, for when the reader's language is unknown. */
    public String both() {
        return zh + " / " + en;
    }

    private String fill(Function<Bilingual, String> language, Object[] arguments) {
        return String.format(
                Locale.ROOT,
                language.apply(this),
                Arrays.stream(arguments)
                        .map(argument -> argument instanceof Bilingual inner ? language.apply(inner) : argument)
                        .toArray());
    }
}
