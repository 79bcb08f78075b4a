package dev.baton.platform.spreadsheet;

import dev.baton.platform.support.Secrets;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.InputStreamSource;

/** An uploaded file. It is read as a stream, as often as needed. */
public final class Upload {
    private final InputStreamSource file;
    private final @Nullable String charset;

    /** A null {@code charset} means UTF-8. */
    public Upload(InputStreamSource file, @Nullable String charset) {
        this.file = file;
        this.charset = charset;
    }

    /** Returns a value that identifies the file's content and the charset named for it. */
    public String fingerprint() {
        return Base64.getEncoder().encodeToString(digest("SHA-256")) + " " + charset;
    }

    public String sha1Hex() {
        return HexFormat.of().formatHex(digest("SHA-1"));
    }

    /**
     * Returns the tables whose first rows satisfy {@code recognised}: any of a workbook's visible sheets, or a CSV's
     * single table.
     */
    public List<Table> tables(Predicate<List<Table.Row>> recognised) {
        if (kind().equals(Optional.of(FileKind.XLSX))) {
            return XlsxFile.visibleSheets(read(InputStream::readAllBytes)).stream()
                    .filter(sheet -> recognised.test(sheet.head()))
                    .toList();
        }
        TextFile text = text();
        return TextFile.SEPARATORS.stream()
                .<Table>map(separator -> new CsvTable(text, separator))
                .filter(table -> recognised.test(table.head()))
                .limit(1)
                .toList();
    }

    /** Refuses a file that is not plain text, or is not in the named encoding. */
    public TextFile text() {
        kind().ifPresent(other -> {
            throw other.refusal();
        });
        return new TextFile(file, charset);
    }

    private Optional<FileKind> kind() {
        return FileKind.of(read(bytes -> bytes.readNBytes(FileKind.TELLING_BYTES)));
    }

    private byte[] digest(String algorithm) {
        return read(bytes -> Secrets.digest(algorithm, bytes::transferTo));
    }

    private <T> T read(IOFunction<InputStream, T> reader) {
        try (InputStream bytes = file.getInputStream()) {
            return reader.apply(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
