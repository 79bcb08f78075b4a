package dev.baton.core;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** A user-facing text in Chinese and English. JSON responses contain only the language that the caller asked for. */
public record Sentence(String zh, String en) implements Serializable {

    /** Fills in each {@code %s}. An argument that is itself a {@code Sentence} is inserted in the matching language. */
    public Sentence with(Object... arguments) {
        return new Sentence(fill(Sentence::zh, arguments), fill(Sentence::en, arguments));
    }

    public String in(Locale locale) {
        return locale.getLanguage().equals("en") ? en : zh;
    }

    /** Joins both languages, for when the reader's language is unknown. */
    public String both() {
        return zh + " / " + en;
    }

    private String fill(Function<Sentence, String> language, Object[] arguments) {
        return String.format(
                Locale.ROOT,
                language.apply(this),
                Arrays.stream(arguments)
                        .map(argument -> argument instanceof Sentence inner ? language.apply(inner) : argument)
                        .toArray());
    }
}
