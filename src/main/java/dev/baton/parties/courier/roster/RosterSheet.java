package dev.baton.parties.courier.roster;

import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.parties.courier.CourierChange;
import dev.baton.platform.spreadsheet.Table;
import dev.baton.platform.spreadsheet.Upload;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.util.StringUtils;

/**
 * Reads an uploaded roster file: finds the single table with a roster header, and parses the rows below that header.
 */
final class RosterSheet {
    record Entry(int row, Id id, CourierChange change) {}

    private final Table table;
    private final RosterHeader header;
    private final Map<RosterColumn, Integer> columns;
    private final RosterCells cells;
    private final Function<String, Id> campuses;
    private final List<Entry> entries = new ArrayList<>();
    private final List<RosterImport.Rejected> rejected = new ArrayList<>();
    private final Map<Id, Integer> firstRows = new HashMap<>();
    private final BitSet filledColumns = new BitSet();

    /** {@code campuses} resolves a campus id or name. */
    RosterSheet(Upload file, Function<String, Id> campuses) {
        this.table = onlyRoster(file.tables(head -> RosterHeader.find(head).isPresent()));
        this.header = RosterHeader.find(table.head()).orElseThrow();
        this.columns = header.columnsIn(table);
        this.cells = new RosterCells(columns);
        this.campuses = campuses;
        table.forEachRow(row -> {
            if (row.number() > header.lastRow() && !header.isRepeatedBy(row)) {
                take(row);
            }
        });
    }

    private static Table onlyRoster(List<Table> tables) {
        if (tables.isEmpty()) {
            throw Refusal.invalid(
                    "file",
                    "的前 %s 行中找不到表头：须有“编号”和姓名、手机号、类型、校区、已审核等列",
                    "has no header in its first %s rows, with id and columns such as name, phone, kind, campusId, approved",
                    Table.HEAD_ROWS);
        }
        if (tables.size() > 1) {
            throw Refusal.invalid(
                    "file",
                    "中有多张名册（%s），请只保留一张",
                    "has several rosters (%s); keep one",
                    StringUtils.truncate(tables.stream().map(Table::name).collect(Collectors.joining(", ")), 200));
        }
        return tables.get(0);
    }

    List<Entry> entries() {
        return entries;
    }

    List<RosterImport.Rejected> rejected() {
        return rejected;
    }

    /** Returns the non-empty columns that are not imported, each by its title or, if it has none, its column letter. */
    List<String> ignoredColumns() {
        return filledColumns.stream()
                .filter(column -> !columns.containsValue(column))
                .mapToObj(column -> header.title(column).isEmpty() ? Table.letterOf(column) : header.title(column))
                .toList();
    }

    private void take(Table.Row row) {
        if (entries.size() + rejected.size() == Table.MAX_ROWS) {
            throw Table.tooManyRows();
        }
        IntStream.range(0, row.cells().size())
                .filter(column -> !filledColumns.get(column) && row.isFilled(column))
                .forEach(filledColumns::set);
        try {
            entries.add(entry(row));
        } catch (Refusal refusal) {
            rejected.add(new RosterImport.Rejected(row.number(), refusal.detail()));
        }
    }

    private Entry entry(Table.Row row) {
        if (row.hidden()) {
            throw Code.INVALID_REQUEST.because(
                    "该行被隐藏或筛选掉了，未导入；如需导入请先取消隐藏",
                    "This row is hidden or filtered out, so it was not imported; show it to import it");
        }
        if (table.isDelimited()
                && IntStream.range(header.titles().size(), row.cells().size()).anyMatch(row::isFilled)) {
            throw Code.INVALID_REQUEST.because(
                    "该行比表头多出几格；含逗号的内容请加引号",
                    "This row has more cells than the header; put quotation marks round text with a comma");
        }
        Id id = cells.id(row);
        Integer first = firstRows.putIfAbsent(id, row.number());
        if (first != null) {
            throw RosterColumn.ID.fault("与第 %s 行重复", "is the same as in row %s", first);
        }
        return new Entry(row.number(), id, cells.change(row, campuses));
    }
}
