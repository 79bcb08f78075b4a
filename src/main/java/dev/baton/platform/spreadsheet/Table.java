package dev.baton.platform.spreadsheet;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.poi.ss.util.CellReference;

/** One sheet, as the text that its author saw. Rows with nothing in them are left out. */
public interface Table {
    int MAX_ROWS = 50_000;
    int MAX_COLUMNS = 256;

    /** How many leading rows are searched for a header. */
    int HEAD_ROWS = 100;

    /** The placeholder for a formula that was saved without its result. */
    String NO_RESULT = "#FORMULA!";

    /**
     * The placeholder for a date cell. Baton imports no dates, so such a cell is another value that the spreadsheet
     * program converted.
     */
    String DATE = "#DATE!";

    /** {@code number} is the row number that the spreadsheet program shows. */
    record Row(int number, List<String> cells, boolean hidden) {
        /**
         * Cells are truncated to this length. It exceeds every valid value, so a truncated cell is still refused as too
         * long.
         */
        private static final int KEPT_OF_A_CELL = 256;

        public Row {
            cells = cells.stream()
                    .map(String::strip)
                    .map(cell -> cell.substring(0, Math.min(cell.length(), KEPT_OF_A_CELL)))
                    .toList();
        }

        public String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        public boolean isFilled(int column) {
            return !cell(column).isEmpty() && !TypedInput.fold(cell(column)).isEmpty();
        }

        boolean isEmpty() {
            return IntStream.range(0, cells.size()).noneMatch(this::isFilled);
        }
    }

    String name();

    /** Returns the first rows. In a merged range, only the first cell has the text. */
    List<Row> head();

    /** Streams every row without holding them all in memory. In a merged range, every cell has the text. */
    void forEachRow(Consumer<Row> reader);

    boolean isHidden(int column);

    /** Returns true if a separator inside a value could have shifted the following cells to the right, as in a CSV. */
    boolean isDelimited();

    /** Returns the column's name as the spreadsheet program shows it: A for 0. */
    static String letterOf(int column) {
        return CellReference.convertNumToColString(column);
    }

    static Refusal tooManyRows() {
        return Code.TOO_LARGE.because("表格不能超过 %s 行", "A spreadsheet must not exceed %s rows", MAX_ROWS);
    }

    static Refusal tooManyColumns() {
        return Code.TOO_LARGE.because("表格不能超过 %s 列", "A spreadsheet must not exceed %s columns", MAX_COLUMNS);
    }
}
