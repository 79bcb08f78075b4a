package dev.baton.core;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;

/** Something said to a person, in both of Baton's languages. JSON shows the one that the caller asked for. */
public record Sentence(String zh, String en) implements Serializable {

    /** Fills in each {@code %s}; an argument that is itself a sentence goes in in the matching language. */
    public Sentence with(Object... arguments) {
        return new Sentence(fill(Sentence::zh, arguments), fill(Sentence::en, arguments));
    }

    public String in(Locale locale) {
        return locale.getLanguage().equals("en") ? en : zh;
    }

    /** For places that cannot know their reader's language. */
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
