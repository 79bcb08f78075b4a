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
    private static final Pattern MOBILE = Pattern.compile("1[3-9][0-9]{9}");
    private static final Pattern CHINA = Pattern.compile("^(\\+|00)?86(?=1[0-9]{10}$)");

    /** A word or a dialling pause that can only mean an extension. */
    private static final Pattern MARKED =
            Pattern.compile("(.*?[0-9)])[\\s,(-]*(?:转分机|转|轉|分机号?|EXT\\.?|X|[#,;*_P/])[\\s:,]*([0-9]{1,8})\\s*[#)号]?");

    /** A last group of digits. It is an extension if a whole number stands before it. */
    private static final Pattern LAST_GROUP = Pattern.compile("(.*[0-9])([\\s(-]+)([0-9]{1,8})\\)?");

    private static final Pattern WHOLE =
            Pattern.compile("1[3-9][0-9]{9}|(0|\\+86)((10|2[0-9])[0-9]{8}|[3-9][0-9]{9,10})|400[0-9]{7}");

    private static final Pattern LOCAL_OR_FOREIGN = Pattern.compile("[2-9][0-9]{6,7}|\\+[0-9]{11,15}");

    /** A privacy number, as delivery platforms issue them, whose separator was left out. */
    private static final Pattern RUN_TOGETHER = Pattern.compile("^(?:\\+?86)?(1[3-9][0-9]{9})([0-9]{4})$");

    public Phone {
        value = plain(value);
        if (!isValid(value)) {
            throw new BadValue("须为 7 至 15 位数字的电话号码", "must be a phone number of 7 to 15 digits");
        }
    }

    /** Returns empty if the text is not a valid phone number. */
    public static Optional<Phone> parse(String typed) {
        return Optional.of(plain(typed)).filter(Phone::isValid).map(Phone::new);
    }

    /**
     * Returns an SQL condition that matches this column against a phone number. A number without an extension matches
     * that number with any extension.
     */
    public static String matching(String column) {
        return "split_part(%1$s, '-', 1) = split_part(?, '-', 1) and ? in (%1$s, split_part(%1$s, '-', 1))"
                .formatted(column);
    }

    /**
     * Customers call a courier, who also signs in by this number, so a mobile number with a digit too many or too few
     * is refused.
     */
    public Phone asACouriers() {
        String number = withoutExtension().replaceFirst("^(\\+|00)?86(?=1[3-9])", "");
        if (number.startsWith("1") && number.length() != 11) {
            throw new BadValue(new Bilingual("有 %s 位，手机号应为 11 位", "has %s digits, where a mobile number has 11")
                    .with(number.length()));
        }
        return this;
    }

    public String withoutExtension() {
        return value.replaceFirst("-.*", "");
    }

    /** A value must read back as it was stored, so an extension after an unknown kind of number is refused. */
    private static boolean isValid(String value) {
        return FORM.matcher(value).matches() && plain(value).equals(value);
    }

    private static String plain(String typed) {
        if (MOBILE.matcher(typed).matches()) {
            return typed;
        }
        String tidy = TypedInput.tidy(typed).toUpperCase(Locale.ROOT);
        if (tidy.length() > MAX_TYPED) {
            return "";
        }
        Matcher marked = MARKED.matcher(tidy);
        if (marked.matches()) {
            return digits(marked.group(1)) + "-" + marked.group(2);
        }
        Matcher last = LAST_GROUP.matcher(tidy);
        if (last.matches() && isWhole(last.group(1), last.group(2), last.group(3))) {
            return digits(last.group(1)) + "-" + last.group(3);
        }
        return RUN_TOGETHER.matcher(digits(tidy)).replaceFirst("$1-$2");
    }

    /** Whether {@code number} is a whole number without the {@code rest} after the separator. */
    private static boolean isWhole(String number, String separator, String rest) {
        if (WHOLE.matcher(number).matches()) {
            return true;
        }
        if (WHOLE.matcher(digits(number + rest)).matches()) {
            return false;
        }
        return WHOLE.matcher(digits(number)).matches()
                || (separator.contains("-")
                        && LOCAL_OR_FOREIGN.matcher(digits(number)).matches());
    }

    private static String digits(String number) {
        return CHINA.matcher(TypedInput.fold(number).replaceAll("[()-]", "")).replaceFirst("");
    }

    /** Masks the number, so that it cannot end up in a log. */
    @Override
    public String toString() {
        return "(phone)";
    }
}
