package dev.baton.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Fields;
import dev.baton.core.Refusal;
import dev.baton.core.Typing;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Bytes as text, in the encoding that their sender names. Wrong bytes are refused and never replaced. */
public final class Texts {

    private static final List<String> CHARSETS =
            List.of("UTF-8", "GBK", "GB2312", "GB18030", "BIG5", "UTF-16", "UTF-16LE", "UTF-16BE");

    private Texts() {}

    /** Without a byte order mark. Empty where the bytes are not in this encoding. */
    public static Optional<String> decode(byte[] bytes, Charset charset) {
        try {
            return Optional.of(charset.newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString()
                    .replaceFirst("^\uFEFF", ""));
        } catch (CharacterCodingException other) {
            return Optional.empty();
        }
    }

    /** UTF-8 where no other encoding is named. */
    public static String read(byte[] bytes, @Nullable String charsetName) {
        Charset charset = named(charsetName);
        Optional<String> asUtf8 = decode(bytes, UTF_8);
        // GBK would read nearly any UTF-8 without complaint, as garbled names.
        if (!charset.equals(UTF_8)
                && asUtf8.filter(text -> text.length() < bytes.length).isPresent()) {
            throw Refusal.invalid(
                    "charset",
                    "与文件不符：文件是 UTF-8 编码，请去掉该选项",
                    "does not fit: the file is UTF-8, so leave this option out");
        }
        return decode(bytes, charset)
                .orElseThrow(() -> Refusal.invalid(
                        "file",
                        "不是 %s 编码。中文 Excel 保存的 CSV 请加 ?charset=GBK，“Unicode 文本”请加 ?charset=UTF-16，或另存为 xlsx",
                        "is not %s. Add ?charset=GBK for a CSV from a Chinese Excel, ?charset=UTF-16 for \"Unicode text\", or save it as xlsx",
                        charset.name()));
    }

    private static Charset named(@Nullable String typed) {
        String wanted = Typing.fold(requireNonNullElse(typed, "UTF-8")).replace("-", "");
        return CHARSETS.stream()
                .filter(name -> name.replace("-", "").equals(wanted))
                .findFirst()
                .map(Charset::forName)
                .orElseThrow(() -> Refusal.invalid("charset", Fields.oneOf(CHARSETS)));
    }
}
