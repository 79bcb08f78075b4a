package dev.baton.platform.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.Fields;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.apache.commons.io.input.ProxyReader;
import org.jspecify.annotations.Nullable;
import org.springframework.core.io.InputStreamSource;

/** Decodes a file in the encoding that the uploader named. Invalid bytes are refused, never replaced. */
public final class TextFile {
    private static final List<String> CHARSETS =
            List.of("UTF-8", "GBK", "GB2312", "GB18030", "BIG5", "UTF-16", "UTF-16LE", "UTF-16BE");
    /** Excel separates with a semicolon in some countries, and with a tab in "text" files. */
    public static final List<Character> SEPARATORS = List.of(',', ';', '\t');

    private static final int LONGEST_ROW = 65_536;

    private final InputStreamSource file;
    private final Charset charset;

    TextFile(InputStreamSource file, @Nullable String charsetName) {
        this.file = file;
        this.charset = named(charsetName);
        // GBK would read nearly any UTF-8 without complaint, as garbled names.
        if (!charset.equals(UTF_8) && isIn(UTF_8) && !isIn(StandardCharsets.US_ASCII)) {
            throw Refusal.invalid(
                    "charset", "与文件不符：文件是 UTF-8 编码，请改选 UTF-8", "does not fit: the file is UTF-8, so choose UTF-8");
        }
        if (!isIn(charset)) {
            throw Refusal.invalid(
                    "file",
                    "不是 %s 编码。中文 Excel 保存的 CSV 请选编码 GBK，“Unicode 文本”请选 UTF-16，或另存为 xlsx",
                    "is not %s. Choose the charset GBK for a CSV from a Chinese Excel, UTF-16 for \"Unicode text\", or save it as xlsx",
                    charset.name());
        }
    }

    private static Charset named(@Nullable String typed) {
        String wanted = TypedInput.fold(requireNonNullElse(typed, "UTF-8")).replace("-", "");
        return CHARSETS.stream()
                .filter(name -> name.replace("-", "").equals(wanted))
                .findFirst()
                .map(Charset::forName)
                .orElseThrow(() -> Refusal.invalid("charset", Fields.oneOf(CHARSETS)));
    }

    private boolean isIn(Charset encoding) {
        try (Reader text = new InputStreamReader(file.getInputStream(), encoding.newDecoder())) {
            text.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException other) {
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Passes each line to {@code reader} with its number, counted from 1. */
    public void forEachLine(ObjIntConsumer<String> reader) {
        try (RowReader text = open();
                var lines = new BufferedReader(text)) {
            int number = 0;
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                text.nextRow();
                reader.accept(line, ++number);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Opens the text, skipping any byte order mark. */
    RowReader open() throws IOException {
        var text = new BufferedReader(new InputStreamReader(file.getInputStream(), charset));
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        return new RowReader(text);
    }

    /** Refuses an overlong row, which a parser would otherwise hold in memory in full. */
    static final class RowReader extends ProxyReader {
        /** Parsers read this far ahead. */
        private static final int BUFFER = 8192;

        private int inThisRow;

        private RowReader(Reader text) {
            super(text);
        }

        void nextRow() {
            inThisRow = 0;
        }

        @Override
        protected void afterRead(int count) {
            inThisRow += count;
            if (inThisRow > LONGEST_ROW + BUFFER) {
                throw Code.TOO_LARGE.because(
                        "一行不能超过 %s 个字符；请检查引号是否成对",
                        "A row must not exceed %s characters; look for an unmatched quotation mark", LONGEST_ROW);
            }
        }
    }
}
