package dev.baton.core;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Normalises typed codes and numbers, which keyboards and input methods fill with full-width or invisible characters.
 */
public final class TypedInput {

    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}−]");
    /** Includes the variation selectors and fillers that come along when digits are copied from a chat. */
    private static final Pattern FORMATTING = Pattern.compile("[\\p{Cf}\\uFE00-\\uFE0F\\u034F\\u20E3\\u1160]");

    private static final Pattern INVISIBLE = Pattern.compile("[\\s\\p{Z}\\p{Cf}]");

    private TypedInput() {}

    /**
     * Converts to half-width characters and plain hyphens, and strips invisible characters from both ends. Keeps the
     * case.
     */
    public static String tidy(String typed) {
        if (isPlain(typed)) {
            return typed;
        }
        String plain = FORMATTING
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("");
        return DASHES.matcher(plain).replaceAll("-").strip();
    }

    /** Returns the form used to compare codes: tidied, upper case and without spaces. */
    public static String fold(String typed) {
        return (isPlain(typed) ? typed : INVISIBLE.matcher(tidy(typed)).replaceAll("")).toUpperCase(Locale.ROOT);
    }

    /** A fast path for visible ASCII, because every id in every row that is read passes through here. */
    private static boolean isPlain(String typed) {
        return typed.chars().allMatch(c -> c > ' ' && c <= '~');
    }

    public static boolean same(String one, String other) {
        return fold(one).equals(fold(other));
    }

    /**
     * Returns true if the text can be stored: it has no unpaired surrogate, and no control character except line breaks
     * and tabs.
     */
    public static boolean isText(String typed) {
        return typed.codePoints()
                .noneMatch(c -> (Character.isISOControl(c) && c != '\n' && c != '\r' && c != '\t')
                        || Character.getType(c) == Character.SURROGATE);
    }
}
