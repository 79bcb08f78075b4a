package dev.baton.courier;

import dev.baton.core.BadValue;
import dev.baton.core.Fields;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Refusal;
import dev.baton.core.Typing;
import dev.baton.spreadsheet.Table;
import dev.baton.spreadsheet.Upload;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A roster as someone has saved it: where its header is, and what each row says. */
final class RosterSheet {

    private static final Set<String> YES = Set.of("是", "TRUE", "YES", "Y", "1", "√", "✓", "已审核", "通过");
    private static final Set<String> NO = Set.of("否", "FALSE", "NO", "N", "0", "×", "未审核");

    private final Map<RosterColumn, Integer> columns = new EnumMap<>(RosterColumn.class);
    private final List<Table.Row> rows;

    RosterSheet(Upload file) {
        List<Table> tables = file.tables(table -> table.rows().stream().anyMatch(RosterSheet::isHeader));
        if (tables.isEmpty()) {
            throw Refusal.invalid(
                    "file",
                    "中找不到表头：须有“编号”和姓名、手机号、类型、校区、已审核等列",
                    "has no header row with id and columns such as name, phone, kind, campusId, approved");
        }
        if (tables.size() > 1) {
            throw Refusal.invalid(
                    "file",
                    "中有多张名册（%s），请只保留一张",
                    "has several rosters (%s); keep one",
                    tables.stream().map(Table::name).collect(Collectors.joining(", ")));
        }
        List<Table.Row> below =
                tables.get(0).rows().stream().dropWhile(row -> !isHeader(row)).toList();
        List<String> header = below.get(0).cells();
        for (int i = 0; i < header.size(); i++) {
            Optional<RosterColumn> column = RosterColumn.headed(header.get(i));
            if (column.isPresent() && columns.put(column.get(), i) != null) {
                throw Refusal.invalid("file", "中“%s”列出现了两次", "has the column \"%s\" twice", header.get(i));
            }
        }
        rows = below.stream().filter(row -> !row.cells().equals(header)).toList();
        if (rows.size() > Table.MAX_ROWS) {
            throw Table.tooManyRows();
        }
    }

    private static boolean isHeader(Table.Row row) {
        List<RosterColumn> known = row.cells().stream()
                .flatMap(cell -> RosterColumn.headed(cell).stream())
                .toList();
        return known.size() > 1 && known.contains(RosterColumn.ID);
    }

    List<Table.Row> rows() {
        return rows;
    }

    Id id(Table.Row row) {
        return Optional.ofNullable(read(row, RosterColumn.ID, text -> new Id(whole(text))))
                .orElseThrow(() -> RosterColumn.ID.fault(Fields.REQUIRED));
    }

    /** An empty cell leaves what is stored. {@code campuses} finds one by its id or its name. */
    CourierChange change(Table.Row row, Function<String, Id> campuses) {
        return new CourierChange(
                read(row, RosterColumn.NAME, RosterSheet::name),
                read(row, RosterColumn.PHONE, text -> new Phone(whole(text))),
                read(row, RosterColumn.KIND, RosterSheet::kind),
                read(row, RosterColumn.CAMPUS_ID, campuses),
                read(row, RosterColumn.APPROVED, RosterSheet::yesOrNo),
                read(row, RosterColumn.ENABLED, RosterSheet::yesOrNo),
                read(row, RosterColumn.TAKES_ONLINE_ORDERS, RosterSheet::yesOrNo),
                read(row, RosterColumn.ACCOUNT_BLOCKED, RosterSheet::yesOrNo),
                read(row, RosterColumn.CAPACITY, RosterSheet::capacity));
    }

    private <T> @Nullable T read(Table.Row row, RosterColumn column, Function<String, T> type) {
        Integer index = columns.get(column);
        // People keep a cell's zeros by writing '0071 or ="0071".
        String text = index == null
                ? ""
                : row.cell(index)
                        .replaceAll("^[\\p{Z}\\s]*'?|[\\p{Z}\\s]+$", "")
                        .replaceFirst("^=\"(.*)\"$", "$1");
        try {
            return Typing.fold(text).isEmpty() ? null : type.apply(text);
        } catch (BadValue bad) {
            throw column.fault(bad.why());
        }
    }

    private static String whole(String number) {
        if (Typing.fold(number).matches("[0-9](\\.[0-9]+)?E\\+[0-9]+|[0-9]\\.[0-9]+E[0-9]+")) {
            throw new BadValue(
                    "已被表格软件四舍五入成科学计数法；请把该列设为文本后重新输入",
                    "has been rounded by the spreadsheet; format the column as text and type it again");
        }
        return number.replaceFirst("^([0-9]+)\\.0+$", "$1");
    }

    private static String name(String text) {
        if (text.matches("(?s).*(\uFFFD|\\?\\?).*|#ERROR!")) {
            throw new BadValue(
                    "在保存时已损坏；请另存为 xlsx 或 UTF-8 的 CSV", "was damaged in saving; save as xlsx or as CSV in UTF-8");
        }
        if (text.length() > 64 || !Typing.isText(text)) {
            throw new BadValue("最多 64 个字，不能含有控制字符", "must be at most 64 characters, and no control characters");
        }
        return text;
    }

    private static Courier.Kind kind(String text) {
        return switch (Typing.fold(text)) {
            case "RIDER", "骑手", "跑腿" -> Courier.Kind.RIDER;
            case "DRIVER", "司机", "代驾", "代驾司机" -> Courier.Kind.DRIVER;
            default -> throw new BadValue("须为骑手或司机", "must be RIDER or DRIVER");
        };
    }

    private static Boolean yesOrNo(String text) {
        String word = Typing.fold(text);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new BadValue("须为“是”或“否”", "must be yes or no");
        }
        return YES.contains(word);
    }

    private static Integer capacity(String text) {
        String digits = whole(Typing.fold(text));
        if (!digits.matches("[1-9][0-9]{0,2}|1000")) {
            throw new BadValue("须为 1 至 1000 的整数", "must be a whole number from 1 to 1000");
        }
        return Integer.valueOf(digits);
    }
}
