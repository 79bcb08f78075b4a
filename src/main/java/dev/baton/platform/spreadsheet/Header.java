package dev.baton.platform.spreadsheet;

import dev.baton.core.Refusal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The header of a list. It may span two rows, as when 个人信息 (personal details) stands above 姓名 (name) and 手机号 (phone).
 *
 * @param lastRow the row number of the header's last row
 * @param titles the title of each column, recognised or not
 */
record Header<C extends Column>(Columns<C> known, int lastRow, List<String> titles) {
    /** Returns empty if these rows contain no header with the key column and at least one other recognised column. */
    static <C extends Column> Optional<Header<C>> find(Columns<C> known, List<Table.Row> head) {
        return IntStream.range(0, head.size())
                .filter(index -> keyColumn(known, head.get(index)).isPresent())
                .mapToObj(index -> around(known, head, index))
                .filter(header -> header.titles().stream()
                                .flatMap(title -> known.headed(title).stream())
                                .distinct()
                                .count()
                        > 1)
                .findFirst();
    }

    private static <C extends Column> Header<C> around(Columns<C> known, List<Table.Row> head, int index) {
        Table.Row main = head.get(index);
        int key = keyColumn(known, main).orElseThrow();
        Optional<Table.Row> above = neighbour(known, head, index, -1);
        Optional<Table.Row> below = neighbour(known, head, index, 1).filter(row -> !row.isFilled(key));
        int width = Stream.of(above, Optional.of(main), below)
                .flatMap(Optional::stream)
                .mapToInt(row -> row.cells().size())
                .max()
                .orElseThrow();
        List<Table.Row> rows = Stream.of(below, Optional.of(main), above)
                .flatMap(Optional::stream)
                .toList();
        List<String> titles = IntStream.range(0, width)
                .mapToObj(column -> title(known, rows, column))
                .toList();
        return new Header<>(known, below.orElse(main).number(), titles);
    }

    /** The lowest text in the column. Under a group such as 紧急联系人 it keeps the group's name, and so is not read. */
    private static String title(Columns<?> known, List<Table.Row> lowestFirst, int column) {
        List<Table.Row> fromItsRow =
                lowestFirst.stream().dropWhile(row -> !row.isFilled(column)).toList();
        if (fromItsRow.isEmpty()) {
            return "";
        }
        // A group's name stands over its first column only.
        Optional<String> group = fromItsRow.stream()
                .skip(1)
                .flatMap(row -> IntStream.iterate(column, left -> left >= 0, left -> left - 1)
                        .filter(row::isFilled)
                        .limit(1)
                        .mapToObj(row::cell))
                .filter(known.anothers.asPredicate())
                .findFirst();
        return group.map(name -> name + " ").orElse("") + fromItsRow.get(0).cell(column);
    }

    /** The row right above or below, if it has a known title too. */
    private static Optional<Table.Row> neighbour(Columns<?> known, List<Table.Row> head, int index, int step) {
        return Optional.of(index + step)
                .filter(other -> other >= 0 && other < head.size())
                .map(head::get)
                .filter(row -> row.number() == head.get(index).number() + step)
                .filter(row ->
                        row.cells().stream().anyMatch(cell -> known.headed(cell).isPresent()));
    }

    private static OptionalInt keyColumn(Columns<?> known, Table.Row row) {
        return IntStream.range(0, row.cells().size())
                .filter(column ->
                        row.isFilled(column) && known.headed(row.cell(column)).equals(Optional.of(known.key)))
                .findFirst();
    }

    /** Refuses a recognised column that appears twice or is hidden, because the author's intent is then unclear. */
    Map<C, Integer> columnsIn(Table sheet) {
        var columns = new HashMap<C, Integer>();
        for (int index = 0; index < titles.size(); index++) {
            Optional<C> column = known.headed(titles.get(index));
            if (column.isPresent() && columns.put(column.get(), index) != null) {
                throw Refusal.invalid("file", "中“%s”列出现了两次", "has the column \"%s\" twice", titles.get(index));
            }
            if (column.isPresent() && sheet.isHidden(index)) {
                throw Refusal.invalid(
                        "file",
                        "中“%s”列被隐藏了，请取消隐藏或删除该列",
                        "has the column \"%s\" hidden; show it or delete it",
                        titles.get(index));
            }
        }
        return columns;
    }

    /**
     * Returns whether the row repeats this header, as on each printed page. Refuses a header with a different column
     * order.
     */
    boolean isRepeatedBy(Table.Row row) {
        var found = new LinkedHashMap<C, Integer>();
        IntStream.range(0, row.cells().size())
                .filter(row::isFilled)
                .forEach(index -> known.headed(row.cell(index)).ifPresent(column -> found.putIfAbsent(column, index)));
        if (found.size() < 2) {
            return false;
        }
        if (found.entrySet().stream()
                .allMatch(each -> known.headed(title(each.getValue())).equals(Optional.of(each.getKey())))) {
            return true;
        }
        if (found.containsKey(known.key)) {
            throw Refusal.invalid(
                    "file",
                    "第 %s 行是另一种表头，请把两份%2$s分开导入",
                    "has a second header in row %s; import the two lists separately",
                    row.number(),
                    known.noun);
        }
        return false;
    }

    String title(int column) {
        return column < titles.size() ? titles.get(column) : "";
    }
}
