package dev.baton.parties.courier.roster;

import dev.baton.core.BadValue;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.TypedInput;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.CourierChange;
import dev.baton.platform.spreadsheet.Table;
import dev.baton.platform.support.Fields;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the cells of a roster row, accepting the various ways in which people type each value. */
final class RosterCells {
    private static final Set<String> YES = Set.of("是", "TRUE", "YES", "Y", "1", "√", "✓", "已审核", "通过");
    private static final Set<String> NO = Set.of("否", "FALSE", "NO", "N", "0", "×", "未审核");

    /**
     * Matches what a spreadsheet shows for a failed formula, a column that is too narrow, or a formula saved as text.
     */
    private static final Pattern NOT_A_VALUE = Pattern.compile("(?s)#[A-Z0-9/_]+[!?]?|#{2,}|ERR:[0-9]+|=.*");

    private final Map<RosterColumn, Integer> columns;

    RosterCells(Map<RosterColumn, Integer> columns) {
        this.columns = columns;
    }

    Id id(Table.Row row) {
        return Optional.ofNullable(read(row, RosterColumn.ID, text -> new Id(whole(text))))
                .orElseThrow(() -> RosterColumn.ID.fault(Fields.REQUIRED));
    }

    /** An empty cell keeps the stored value. {@code campuses} resolves a campus id or name. */
    CourierChange change(Table.Row row, Function<String, Id> campuses) {
        return new CourierChange(
                read(row, RosterColumn.NAME, RosterCells::name),
                read(row, RosterColumn.PHONE, RosterCells::phone),
                read(row, RosterColumn.KIND, RosterCells::kind),
                read(row, RosterColumn.CAMPUS_ID, campuses),
                read(row, RosterColumn.APPROVED, RosterCells::yesOrNo),
                read(row, RosterColumn.ENABLED, RosterCells::yesOrNo),
                read(row, RosterColumn.TAKES_ONLINE_ORDERS, RosterCells::yesOrNo),
                read(row, RosterColumn.ACCOUNT_BLOCKED, RosterCells::yesOrNo),
                read(row, RosterColumn.CAPACITY, RosterCells::capacity),
                null);
    }

    private <T> @Nullable T read(Table.Row row, RosterColumn column, Function<String, T> type) {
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

    private static String value(String text) {
        if (text.equals(Table.DATE)) {
            throw new BadValue(
                    "被表格软件当成了日期；请把该列设为文本后重新输入",
                    "has been made a date by the spreadsheet; format the column as text and type it again");
        }
        if (NOT_A_VALUE.matcher(TypedInput.fold(text)).matches()) {
            throw new BadValue(
                    "是公式或公式的错误值；请改正后“粘贴为数值”", "is a formula or a formula's error; correct it and paste it as a value");
        }
        return text;
    }

    private static Phone phone(String text) {
        return new Phone(whole(text)).asACouriers();
    }

    private static String whole(String number) {
        if (TypedInput.fold(number).matches("[0-9](\\.[0-9]+)?E\\+[0-9]+|[0-9]\\.[0-9]+E[0-9]+")) {
            throw new BadValue(
                    "已被表格软件四舍五入成科学计数法；请把该列设为文本后重新输入",
                    "has been rounded by the spreadsheet; format the column as text and type it again");
        }
        return number.replaceFirst("^([0-9]+)\\.0+$", "$1");
    }

    private static String name(String text) {
        if (text.matches("(?s).*(\uFFFD|\\?\\?).*|\\?")) {
            throw new BadValue(
                    "在保存时已损坏；请另存为 xlsx 或 UTF-8 的 CSV", "was damaged in saving; save as xlsx or as CSV in UTF-8");
        }
        if (TypedInput.fold(text).matches("同上|〃|NULL|NAN|N/A|-+|/")) {
            throw new BadValue("不是姓名", "is no name");
        }
        if (text.length() > 64 || !TypedInput.isText(text)) {
            throw new BadValue("最多 64 个字，不能含有控制字符", "must be at most 64 characters, and no control characters");
        }
        if (text.lines().count() > 1) {
            throw new BadValue("中间有换行；请检查引号是否成对", "has a line break; look for a stray quotation mark");
        }
        return text.replace('\t', ' ');
    }

    private static Courier.Kind kind(String text) {
        return switch (TypedInput.fold(text)) {
            case "RIDER", "骑手", "跑腿" -> Courier.Kind.RIDER;
            case "DRIVER", "司机", "代驾", "代驾司机" -> Courier.Kind.DRIVER;
            default -> throw new BadValue("须为骑手或司机", "must be RIDER or DRIVER");
        };
    }

    private static Boolean yesOrNo(String text) {
        String word = TypedInput.fold(text);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new BadValue("须为“是”或“否”", "must be yes or no");
        }
        return YES.contains(word);
    }

    private static Integer capacity(String text) {
        String digits = whole(TypedInput.fold(text));
        if (!digits.matches("[1-9][0-9]{0,2}|1000")) {
            throw new BadValue("须为 1 至 1000 的整数", "must be a whole number from 1 to 1000");
        }
        return Integer.valueOf(digits);
    }
}
