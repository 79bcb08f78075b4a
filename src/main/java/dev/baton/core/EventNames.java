package dev.baton.core;

import java.util.List;
import java.util.stream.Stream;

/** Spells out a family of notices or webhooks. */
public final class EventNames {
    private EventNames() {}

    /** "grab" and "won lost" give grab.won and grab.lost. */
    public static List<String> of(String family, String words) {
        return Stream.of(words.split("\\s+")).map(word -> family + "." + word).toList();
    }
}
