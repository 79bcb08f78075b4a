package dev.baton.platform.spreadsheet;

import dev.baton.core.BadValue;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.Fields;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One row of a list, read by column. It accepts the various ways in which people type a value. */
public record Cells<C extends Column>(Table.Row row, Map<C, Integer> columns) {

    private static final Set<String> YES = Set.of("是", "TRUE", "YES", "Y", "1", "√", "✓", "已审核", "通过", "上架");
    private static final Set<String> NO = Set.of("否", "FALSE", "NO", "N", "0", "×", "未审核", "下架");

    /** What a spreadsheet shows for a failed formula, a column that is too narrow, or a formula saved as text. */
    private static final Pattern NOT_A_VALUE = Pattern.compile("(?s)#[A-Z0-9/_]+[!?]?|#{2,}|ERR:[0-9]+|=.*");

    /** Null if the cell is empty or the list has no such column. {@code type} throws a {@link BadValue}. */
    public <T> @Nullable T read(C column, Function<String, T> type) {
        Integer index = columns.get(column);
        // People preserve leading zeros by writing '0071 or ="0071".
        String text = index == null
                ? ""
                : row.cell(index)
                        .replaceAll("^[\\p{Z}\\p{Cf}\\s]*'?|[\\p{Z}\\p{Cf}\\s]+$", "")
                        .replaceFirst("^=\"(.*)\"$", "$1");
        try {
            return TypedInput.fold(text).isEmpty() ? null : type.apply(value(text));
        } catch (BadValue bad) {
            throw column.fault(bad.why());
        }
    }

    public <T> T require(C column, Function<String, T> type) {
        return Optional.ofNullable(read(column, type)).orElseThrow(() -> column.fault(Fields.REQUIRED));
    }

    private static String value(String text) {
        if (text.equals(Table.DATE)) {
            throw new BadValue(
                    "被表格软件当成了日期；请把该列设为文本后重新输入",
                    "was turned into a date by the spreadsheet; format the column as text and type it again");
        }
        if (NOT_A_VALUE.matcher(TypedInput.fold(text)).matches()) {
            throw new BadValue(
                    "是公式或公式的错误值；请改正后“粘贴为数值”", "is a formula or a formula's error; correct it and paste it as a value");
        }
        return text;
    }

    /** Digits as they were typed, without the ".0" that some programs add. */
    public static String whole(String number) {
        if (TypedInput.fold(number).matches("[0-9](\\.[0-9]+)?E\\+[0-9]+|[0-9]\\.[0-9]+E[0-9]+")) {
            throw new BadValue(
                    "已被表格软件四舍五入成科学计数法；请把该列设为文本后重新输入",
                    "has been rounded by the spreadsheet; format the column as text and type it again");
        }
        return number.replaceFirst("^([0-9]+)\\.0+$", "$1");
    }

    public static Integer count(String text, int least, int most) {
        String digits = whole(TypedInput.fold(text));
        if (!digits.matches("0|[1-9][0-9]{0,8}")
                || Integer.parseInt(digits) < least
                || Integer.parseInt(digits) > most) {
            throw new BadValue(
                    "须为 %s 至 %s 的整数".formatted(least, most),
                    "must be a whole number from %s to %s".formatted(least, most));
        }
        return Integer.valueOf(digits);
    }

    public static String name(String text, int longest) {
        if (text.matches("(?s).*(\uFFFD|\\?\\?).*|\\?")) {
            throw new BadValue(
                    "在保存时已损坏；请另存为 xlsx 或 UTF-8 的 CSV", "was damaged in saving; save as xlsx or as CSV in UTF-8");
        }
        if (TypedInput.fold(text).matches("同上|〃|NULL|NAN|N/A|-+|/")) {
            throw new BadValue("不是名字", "is no name");
        }
        if (text.length() > longest || !TypedInput.isText(text)) {
            throw new BadValue(
                    "最多 %s 个字，不能含有控制字符".formatted(longest),
                    "must be at most %s characters, and no control characters".formatted(longest));
        }
        if (text.lines().count() > 1) {
            throw new BadValue("中间有换行；请检查引号是否成对", "has a line break; look for a stray quotation mark");
        }
        return text.replace('\t', ' ');
    }

    public static Boolean yesOrNo(String text) {
        String word = TypedInput.fold(text);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new BadValue("须为“是”或“否”", "must be yes or no");
        }
        return YES.contains(word);
    }
}
