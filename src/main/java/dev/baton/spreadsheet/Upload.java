package dev.baton.spreadsheet;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.Secrets;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StreamUtils;

/** A CSV or xlsx file, told apart by its content and not by its name. */
public final class Upload {

    private static final long MAX_UNPACKED_BYTES = 64L << 20;

    /** A spreadsheet keeps this many digits of a number, and makes zeros of the rest. */
    private static final int EXACT_DIGITS = 15;

    private final byte[] bytes;
    private final @Nullable String charset;

    public Upload(byte[] bytes, @Nullable String charset) {
        this.bytes = bytes;
        this.charset = charset;
    }

    /** The same for the same request, and for no other. */
    public String fingerprint() {
        return Secrets.sha256(bytes) + " " + charset;
    }

    /** The tables that the caller recognises: any of a workbook's visible sheets, or the text's one. */
    public List<Table> tables(Predicate<Table> recognised) {
        if (bytes.length >= 8 && ReadableWorkbook.isOLE2Header(bytes)) {
            throw Refusal.invalid(
                    "file",
                    "是旧版 xls 或已加密的表格，请另存为不带密码的 xlsx",
                    "is an old xls or has a password; save it as xlsx without one");
        }
        if (bytes.length >= 8 && ReadableWorkbook.isOOXMLZipHeader(bytes)) {
            return sheets(bytes, recognised);
        }
        String text = Texts.read(bytes, charset);
        // Excel separates with a semicolon in some countries, and with a tab in "text" files.
        return Stream.of(',', ';', '\t')
                .filter(separator -> recognised.test(head(text, separator)))
                .limit(1)
                .map(separator -> records(text, separator))
                .toList();
    }

    /** With quotes read leniently, since the wrong separator makes nonsense of them. */
    private static Table head(String text, char separator) {
        return Table.of(
                "",
                text.lines()
                        .filter(line -> !line.replace(separator, ' ').isBlank())
                        .limit(50)
                        .map(line -> new Table.Row(
                                0, List.of(line.replace("\"", "").split(String.valueOf(separator), -1)))));
    }

    private static Table records(String text, char separator) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setLenientEof(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        var last = new AtomicLong();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            return Table.of("", parser.stream().map(row -> {
                last.set(row.getRecordNumber());
                return new Table.Row(
                        (int) row.getRecordNumber(),
                        row.stream().limit(Table.MAX_COLUMNS).toList());
            }));
        } catch (IOException | UncheckedIOException broken) {
            throw Refusal.invalid("file", "第 %s 行的引号不成对", "has an unmatched quotation mark in row %s", last.get() + 1);
        }
    }

    private static List<Table> sheets(byte[] bytes, Predicate<Table> recognised) {
        try {
            requireModestSize(bytes);
            try (var workbook = new ReadableWorkbook(new ByteArrayInputStream(bytes), new ReadingOptions(true, true))) {
                var tables = new ArrayList<Table>();
                for (Sheet sheet : workbook.getSheets()
                        .filter(each -> each.getVisibility() == SheetVisibility.VISIBLE)
                        .toList()) {
                    try (var rows = sheet.openStream()) {
                        tables.add(Table.of(
                                sheet.getName(),
                                rows.map(row -> new Table.Row(
                                        row.getRowNum(),
                                        row.stream()
                                                .limit(Table.MAX_COLUMNS)
                                                .map(Upload::shown)
                                                .toList()))));
                    }
                }
                return tables.stream().filter(recognised).toList();
            }
        } catch (Refusal tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException damaged) {
            throw Refusal.invalid(
                    "file",
                    "不是完整的 xlsx；ods 或 Numbers 文件请另存为 xlsx",
                    "is not a whole xlsx; save an ods or Numbers file as xlsx");
        }
    }

    /** Counted, since the sizes that an archive declares can be anything. */
    private static void requireModestSize(byte[] bytes) throws IOException {
        try (ZipFile zip = ZipFile.builder().setByteArray(bytes).get()) {
            long left = MAX_UNPACKED_BYTES;
            for (var entry : Collections.list(zip.getEntries())) {
                try (InputStream part = zip.getInputStream(entry)) {
                    left -= StreamUtils.drain(org.apache.commons.io.input.BoundedInputStream.builder()
                            .setInputStream(part)
                            .setMaxCount(left)
                            .get());
                }
                if (left <= 0) {
                    throw Code.TOO_LARGE.because("xlsx 解压后不能超过 64 MB", "An xlsx must not unpack to more than 64 MB");
                }
            }
        }
    }

    private static String shown(@Nullable Cell cell) {
        if (cell == null || cell.getValue() == null) {
            return "";
        }
        if (!(cell.getValue() instanceof BigDecimal number)) {
            return cell.getType() == CellType.ERROR
                    ? "#ERROR!"
                    : cell.getValue().toString();
        }
        BigDecimal value = number.stripTrailingZeros();
        if (value.precision() - value.scale() > EXACT_DIGITS || value.scale() > EXACT_DIGITS) {
            return "%E".formatted(value.doubleValue());
        }
        String format = requireNonNullElse(cell.getDataFormatString(), "");
        return format.matches("0{2,20}") ? new DecimalFormat(format).format(value) : value.toPlainString();
    }
}
