package dev.baton.platform.spreadsheet;

import dev.baton.core.Refusal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

record CsvTable(TextFile text, char separator) implements Table {
    /** Excel's own limit. It can save that many empty rows below a short list. */
    private static final int MAX_LINES = 1 << 20;

    @Override
    public String name() {
        return "";
    }

    /** Parses quotes leniently, since they look malformed when the wrong separator is being tried. */
    @Override
    public List<Row> head() {
        var head = new ArrayList<Row>();
        read(true, row -> head.add(row) && head.size() < HEAD_ROWS);
        return head;
    }

    @Override
    public void forEachRow(Consumer<Row> reader) {
        read(false, row -> {
            if (IntStream.range(MAX_COLUMNS, row.cells().size()).anyMatch(row::isFilled)) {
                throw Table.tooManyColumns();
            }
            reader.accept(row);
            return true;
        });
    }

    /** Reads rows until {@code wantsMore} returns false. */
    private void read(boolean lenient, Predicate<Row> wantsMore) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setLenientEof(lenient)
                .setIgnoreSurroundingSpaces(true)
                .get();
        int number = 0;
        try (TextFile.RowReader rows = text.open();
                CSVParser parser = format.parse(rows)) {
            for (CSVRecord record : parser) {
                rows.nextRow();
                if (++number > MAX_LINES) {
                    throw Table.tooManyRows();
                }
                var row = new Row(number, record.toList(), false);
                if (!row.isEmpty() && !wantsMore.test(row)) {
                    return;
                }
            }
        } catch (IOException | UncheckedIOException broken) {
            throw Refusal.invalid("file", "第 %s 行的引号不成对", "has an unmatched quotation mark in row %s", number + 1);
        }
    }

    @Override
    public boolean isHidden(int column) {
        return false;
    }

    @Override
    public boolean isDelimited() {
        return true;
    }
}
