package dev.baton.platform.spreadsheet;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.Scalar;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.jspecify.annotations.Nullable;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** An xlsx for download. Its cells are typed, so nothing that a user wrote is ever read as a formula or a number. */
public final class XlsxDownload {
    private static final int ROWS_IN_MEMORY = 1_000;

    public static final String XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

    /**
     * A {@link Fen} value is written in yuan, an {@link OffsetDateTime} as a local date and time, and anything else as
     * text.
     */
    public record Column<T>(Bilingual title, int width, Function<T, @Nullable Object> value) {

        public Column(String zh, String en, int width, Function<T, @Nullable Object> value) {
            this(new Bilingual(zh, en), width, value);
        }
    }

    /** Its rows are read once, as they are written. */
    public record Sheet<T>(Bilingual name, List<Column<T>> columns, Stream<T> rows) {}

    private XlsxDownload() {}

    public static <T> ResponseEntity<byte[]> of(String name, List<Column<T>> columns, List<T> rows) {
        if (rows.size() > Table.MAX_ROWS) {
            throw Table.tooManyRows();
        }
        return of(name, List.of(new Sheet<>(new Bilingual(name, name), columns, rows.stream())));
    }

    public static ResponseEntity<byte[]> of(String name, List<Sheet<?>> sheets) {
        var bytes = new ByteArrayOutputStream();
        try (var workbook = new Workbook(bytes, "Baton", "1.0")) {
            for (Sheet<?> sheet : sheets) {
                fill(workbook.newWorksheet(sheet.name().in(LocaleContextHolder.getLocale())), sheet);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ResponseEntity.ok()
                .contentType(MediaType.parseMediaType(XLSX))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment()
                                .filename(name + ".xlsx")
                                .build()
                                .toString())
                .body(bytes.toByteArray());
    }

    private static <T> void fill(Worksheet sheet, Sheet<T> content) throws IOException {
        List<Column<T>> columns = content.columns();
        sheet.freezePane(0, 1);
        for (int column = 0; column < columns.size(); column++) {
            sheet.width(column, columns.get(column).width());
            write(sheet, 0, column, columns.get(column).title());
            sheet.style(0, column).bold().set();
        }
        Iterator<T> rows = content.rows().iterator();
        for (int row = 1; rows.hasNext(); row++) {
            T record = rows.next();
            for (int column = 0; column < columns.size(); column++) {
                write(sheet, row, column, columns.get(column).value().apply(record));
            }
            if (row % ROWS_IN_MEMORY == 0) {
                sheet.flush();
            }
        }
        sheet.finish();
    }

    private static void write(Worksheet sheet, int row, int column, @Nullable Object value) {
        if (value instanceof Bilingual text) {
            write(sheet, row, column, text.in(LocaleContextHolder.getLocale()));
        } else if (value instanceof LocalDate day) {
            sheet.value(row, column, day);
            sheet.style(row, column).format("yyyy-mm-dd").set();
        } else if (value instanceof Fen fen) {
            sheet.value(row, column, new BigDecimal(fen.yuan()));
            sheet.style(row, column).format("0.00").set();
        } else if (value instanceof OffsetDateTime time) {
            sheet.value(row, column, time.toLocalDateTime());
            sheet.style(row, column).format("yyyy-mm-dd hh:mm:ss").set();
        } else if (value != null) {
            // Escape sequences such as _x0041_, which Excel would read as "A".
            sheet.value(
                    row,
                    column,
                    String.valueOf(value instanceof Scalar<?> scalar ? scalar.value() : value)
                            .replaceAll("_(?=x\\p{XDigit}{4}_)", "_x005F_"));
        }
    }
}
