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

    /** How far down a header is looked for. */
    int HEAD_ROWS = 100;

    /** In place of a formula that was saved without its result. */
    String NO_RESULT = "#FORMULA!";

    /** In place of a date. Nothing that Baton imports is one, so the spreadsheet has made it of something else. */
    String DATE = "#DATE!";

    /** {@code number} is the one in the spreadsheet's margin. */
    record Row(int number, List<String> cells, boolean hidden) {
        /** Longer than any value that is taken, so a cut cell is still refused as too long. */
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

    /** The first rows. Of merged cells only the first has the text. */
    List<Row> head();

    /** Every row in turn, without holding them all. Each of a group of merged cells has its text. */
    void forEachRow(Consumer<Row> reader);

    boolean isHidden(int column);

    /** Whether a separator inside a value can have pushed the cells after it to the right. */
    boolean isDelimited();

    /** As in the spreadsheet's margin: A for 0. */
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
