package dev.baton.spreadsheet;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.Typing;
import java.util.List;
import java.util.stream.Stream;

/** The rows of one sheet that have anything in them, as the text that its author saw. */
public record Table(String name, List<Table.Row> rows) {

    public static final int MAX_ROWS = 50_000;

    /** Room for a title and a header above the stated limit, which the reader of the rows applies exactly. */
    private static final int MAX_READ = MAX_ROWS + 100;

    static final int MAX_COLUMNS = 100;

    /** {@code number} is the one in the spreadsheet's margin. */
    public record Row(int number, List<String> cells) {

        public String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }
    }

    static Table of(String name, Stream<Row> rows) {
        List<Row> filled = rows.filter(row ->
                        row.cells().stream().anyMatch(cell -> !Typing.fold(cell).isEmpty()))
                .limit(MAX_READ)
                .toList();
        if (filled.size() == MAX_READ) {
            throw tooManyRows();
        }
        return new Table(name, filled);
    }

    public static Refusal tooManyRows() {
        return Code.TOO_LARGE.because("表格不能超过 %s 行", "A spreadsheet must not exceed %s rows", MAX_ROWS);
    }
}
