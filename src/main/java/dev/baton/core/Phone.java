package dev.baton.core;

import com.fasterxml.jackson.annotation.JsonValue;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A number to dial, without separators or China's country code. An extension follows a hyphen: 18400000001-7804. */
@Schema(type = "string", maxLength = Phone.MAX_TYPED)
public record Phone(@JsonValue String value) implements Scalar<String> {
    static final int MAX_TYPED = 64;

    private static final Pattern FORM = Pattern.compile("\\+?[0-9]{7,15}(-[0-9]{1,8})?");
    private static final Pattern CHINA = Pattern.compile("^(\\+|00)?86(?=1[0-9]{10}$)");

    /** A word or a dialling pause that can only mean an extension. */
    private static final Pattern MARKED =
            Pattern.compile("(.*?[0-9)])[\\s,(-]*(?:转分机|转|轉|分机号?|EXT\\.?|X|[#,;*_P])[\\s:,]*([0-9]{1,8})[#)]?");

    /** A last group of digits. It is an extension if a whole number stands before it. */
    private static final Pattern LAST_GROUP = Pattern.compile("(.*[0-9])[\\s(-]+([0-9]{1,8})\\)?");

    private static final Pattern WHOLE =
            Pattern.compile("1[3-9][0-9]{9}|(0|\\+86)((10|2[0-9])[0-9]{8}|[3-9][0-9]{9,10})|400[0-9]{7}");

    /** A privacy number, as delivery platforms issue them, whose separator was left out. */
    private static final Pattern RUN_TOGETHER = Pattern.compile("^(?:\\+?86)?(1[3-9][0-9]{9})([0-9]{4})$");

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

    /** An SQL condition on this column. A number without an extension finds those with any. */
    public static String matching(String column) {
        return "split_part(%1$s, '-', 1) = split_part(?, '-', 1) and ? in (%1$s, split_part(%1$s, '-', 1))"
                .formatted(column);
    }

    public String withoutExtension() {
        return value.replaceFirst("-.*", "");
    }

    private static String plain(String typed) {
        String tidy = TypedInput.tidy(typed).toUpperCase(Locale.ROOT);
        if (tidy.length() > MAX_TYPED) {
            return "";
        }
        Matcher marked = MARKED.matcher(tidy);
        if (marked.matches()) {
            return digits(marked.group(1)) + "-" + marked.group(2);
        }
        Matcher last = LAST_GROUP.matcher(tidy);
        if (last.matches() && isWhole(last.group(1), last.group(2))) {
            return digits(last.group(1)) + "-" + last.group(2);
        }
        return RUN_TOGETHER.matcher(digits(tidy)).replaceFirst("$1-$2");
    }

    /** Seven digits in a row count as whole too, so that what was stored reads back the same. */
    private static boolean isWhole(String number, String rest) {
        String digits = digits(number);
        boolean mobileInGroups = digits(number + rest).matches("1[0-9]{10}");
        return !mobileInGroups
                && (number.matches("\\+?[0-9]{7,15}") || (WHOLE.matcher(digits).matches() && rest.length() > 1));
    }

    private static String digits(String number) {
        return CHINA.matcher(TypedInput.fold(number).replaceAll("[()-]", "")).replaceFirst("");
    }

    /** Hidden, so that no log line can carry it. */
    @Override
    public String toString() {
        return "(phone)";
    }
}
