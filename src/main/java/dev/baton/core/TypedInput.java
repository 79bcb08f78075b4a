package dev.baton.core;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Undoes what keyboards and input methods do to codes and numbers. */
public final class TypedInput {

    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}−]");
    private static final Pattern FORMATTING = Pattern.compile("\\p{Cf}");
    private static final Pattern INVISIBLE = Pattern.compile("[\\s\\p{Z}\\p{Cf}]");

    private TypedInput() {}

    /** Half-width, with plain hyphens and nothing invisible at either end. Keeps the case. */
    public static String tidy(String typed) {
        String plain = FORMATTING
                .matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("");
        return DASHES.matcher(plain).replaceAll("-").strip();
    }

    /** The form in which two typings of one code are equal: tidy, upper case, without spaces. */
    public static String fold(String typed) {
        return INVISIBLE.matcher(tidy(typed)).replaceAll("").toUpperCase(Locale.ROOT);
    }

    public static boolean same(String one, String other) {
        return fold(one).equals(fold(other));
    }

    /** Whether this is storable text: no control character but line breaks and tabs, no half of a character. */
    public static boolean isText(String typed) {
        return typed.codePoints()
                .noneMatch(c -> (Character.isISOControl(c) && c != '\n' && c != '\r' && c != '\t')
                        || Character.getType(c) == Character.SURROGATE);
    }
}
