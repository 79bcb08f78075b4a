package dev.baton.platform.spreadsheet;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.model.SharedStrings;
import org.apache.poi.xssf.model.Styles;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXException;

/** {@code styles} is null in a workbook that has none. */
record XlsxSheet(
        String name,
        PackagePart xml,
        XlsxSurvey.Findings survey,
        SharedStrings texts,
        @Nullable Styles styles) implements Table {

    /** Thrown to end parsing early, which is the only way to stop a SAX parser. */
    private static final class Enough extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    @Override
    public List<Row> head() {
        var head = new ArrayList<Row>();
        try {
            read(row -> {
                head.add(row);
                if (head.size() == HEAD_ROWS) {
                    throw new Enough();
                }
            });
            return head;
        } catch (Enough full) {
            return head;
        }
    }

    @Override
    public void forEachRow(Consumer<Row> reader) {
        var merged = new MergedCells(survey.merged());
        read(row -> {
            if (row.cells().size() > MAX_COLUMNS) {
                throw Table.tooManyColumns();
            }
            reader.accept(merged.fill(row));
        });
    }

    private void read(Consumer<Row> reader) {
        try {
            XlsxSurvey.parse(xml.getInputStream(), new XlsxRows(texts, styles, reader).handler());
        } catch (IOException
                | SAXException
                | IllegalArgumentException
                | IllegalStateException
                | IndexOutOfBoundsException unreadable) {
            throw XlsxFile.damaged();
        }
    }

    @Override
    public boolean isHidden(int column) {
        return survey.hiddenColumns().get(column);
    }

    @Override
    public boolean isDelimited() {
        return false;
    }

    /** Copies the text of a merged range's first cell to its other cells, as the rows are streamed. */
    private static final class MergedCells {
        private record Group(int lastRow, String text) {}

        private final Deque<CellRangeAddress> ahead;
        private final NavigableMap<Integer, Group> byColumn = new TreeMap<>();

        MergedCells(List<CellRangeAddress> ranges) {
            this.ahead = ranges.stream()
                    .sorted(Comparator.comparingInt(CellRangeAddress::getFirstRow))
                    .collect(Collectors.toCollection(ArrayDeque::new));
        }

        Row fill(Row row) {
            int index = row.number() - 1;
            while (!ahead.isEmpty() && ahead.element().getFirstRow() <= index) {
                CellRangeAddress range = ahead.remove();
                var group = new Group(
                        range.getLastRow(),
                        range.getFirstRow() == index ? row.cell(Math.max(0, range.getFirstColumn())) : "");
                IntStream.rangeClosed(
                                Math.max(0, range.getFirstColumn()), Math.min(range.getLastColumn(), MAX_COLUMNS - 1))
                        .forEach(column -> byColumn.put(column, group));
            }
            byColumn.values().removeIf(group -> group.lastRow() < index);
            if (byColumn.isEmpty()) {
                return row;
            }
            List<String> cells = IntStream.range(0, Math.max(row.cells().size(), byColumn.lastKey() + 1))
                    .mapToObj(column -> Optional.ofNullable(byColumn.get(column))
                            .map(Group::text)
                            .orElse(row.cell(column)))
                    .toList();
            return new Row(row.number(), cells, row.hidden());
        }
    }
}
