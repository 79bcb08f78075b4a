package dev.baton.core;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Optional;
import java.util.regex.Pattern;

/** A number to dial, without separators or China's country code. */
public record Phone(@JsonValue String value) implements Scalar<String> {

    private static final Pattern FORM = Pattern.compile("\\+?[0-9]{7,15}");

    private static final Pattern SEPARATORS = Pattern.compile("[()-]");
    private static final Pattern CHINA = Pattern.compile("^(\\+|00)?86(?=1[0-9]{10}$)");

    public Phone {
        value = plain(value);
        if (!FORM.matcher(value).matches()) {
            throw new BadValue("须为 7 至 15 位数字的电话号码", "must be a phone number of 7 to 15 digits");
        }
    }

    /** For text that may or may not be a phone number. */
    public static Optional<Phone> parse(String typed) {
        return Optional.of(plain(typed)).filter(FORM.asMatchPredicate()).map(Phone::new);
    }

    private static String plain(String typed) {
        return CHINA.matcher(SEPARATORS.matcher(Typing.fold(typed)).replaceAll(""))
                .replaceFirst("");
    }

    /** Hidden, so that no log line can carry it. */
    @Override
    public String toString() {
        return "(phone)";
    }
}
