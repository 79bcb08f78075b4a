package dev.baton.platform.spreadsheet;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** Finds the one table of an uploaded file that has a list's header, and reads the rows below that header. */
public final class ListSheet<C extends Column> {

    private final Table table;
    private final Header<C> header;
    private final Map<C, Integer> columns;
    private final List<Imports.Rejected> rejected = new ArrayList<>();
    private final Map<String, Integer> firstRows = new HashMap<>();
    private final BitSet filledColumns = new BitSet();
    private int rows;

    public ListSheet(Upload file, Columns<C> known) {
        List<Table> tables = file.tables(head -> Header.find(known, head).isPresent());
        if (tables.isEmpty()) {
            throw Refusal.invalid(
                    "file",
                    "的前 %s 行中找不到表头：须有%s",
                    "has no header in its first %s rows, with %s",
                    Table.HEAD_ROWS,
                    known.needed);
        }
        if (tables.size() > 1) {
            throw Refusal.invalid(
                    "file",
                    "中有多张%s（%s），请只保留一张",
                    "has several %s (%s); keep one",
                    known.noun,
                    StringUtils.truncate(tables.stream().map(Table::name).collect(Collectors.joining(", ")), 200));
        }
        this.table = tables.get(0);
        this.header = Header.find(known, table.head()).orElseThrow();
        this.columns = header.columnsIn(table);
    }

    /** A row that {@code reader} refuses is rejected, and the others go on. Call it once. */
    public void read(Consumer<Cells<C>> reader) {
        table.forEachRow(row -> {
            if (row.number() <= header.lastRow() || header.isRepeatedBy(row)) {
                return;
            }
            if (rows++ == Table.MAX_ROWS) {
                throw Table.tooManyRows();
            }
            IntStream.range(0, row.cells().size())
                    .filter(column -> !filledColumns.get(column) && row.isFilled(column))
                    .forEach(filledColumns::set);
            try {
                requireReadable(row);
                reader.accept(new Cells<>(row, columns));
            } catch (Refusal refusal) {
                rejected.add(new Imports.Rejected(row.number(), refusal.detail()));
            }
        });
    }

    private void requireReadable(Table.Row row) {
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
    }

    /** Refuses a row whose key an earlier row has. */
    public void requireFirst(String key, Cells<C> cells) {
        Integer first = firstRows.putIfAbsent(key, cells.row().number());
        if (first != null) {
            throw header.known().key.fault("与第 %s 行重复", "is the same as in row %s", first);
        }
    }

    /** The rows that were rejected while reading and these, in the file's order. */
    public List<Imports.Rejected> rejectedWith(List<Imports.Rejected> later) {
        return Stream.concat(rejected.stream(), later.stream())
                .sorted(Comparator.comparingInt(Imports.Rejected::row))
                .toList();
    }

    /** The columns that have something in them and are not read, each by its title or else its letter. */
    public List<String> ignoredColumns() {
        return filledColumns.stream()
                .filter(column -> !columns.containsValue(column))
                .mapToObj(column -> header.title(column).isEmpty() ? Table.letterOf(column) : header.title(column))
                .toList();
    }
}
