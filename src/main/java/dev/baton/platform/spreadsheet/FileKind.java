package dev.baton.platform.spreadsheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.baton.core.Bilingual;
import dev.baton.core.Refusal;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A file's format, detected from its first bytes rather than its name. */
enum FileKind {
    XLSX(
            "PK\\x03\\x04.*",
            "是 xlsx 或 zip 压缩包；请上传解压后的原始文本文件",
            "is an xlsx or a zip archive; upload the original text file, unpacked"),
    XLS(
            "\\xD0\\xCF\\x11\\xE0.*",
            "是旧版 xls 或已加密的表格，请另存为不带密码的 xlsx",
            "is an old xls or has a password; save it as xlsx without one"),
    ARCHIVE(
            "(\\x1F\\x8B|Rar!|7z\\xBC\\xAF).*",
            "是压缩文件（gz、rar 或 7z），请先解压",
            "is compressed (gz, rar or 7z); unpack it first"),
    PDF("%PDF-.*", "是 PDF，请上传原始表格", "is a PDF; upload the spreadsheet itself"),
    WEB_PAGE(
            "(?i)(\\xEF\\xBB\\xBF|\\xFF\\xFE|\\xFE\\xFF)?\\s*(<[?!]|<(html|head|body|meta|style|table|div)\\b|MIME-Version:).*",
            "其实是网页（HTML）或 XML，即使它叫 .xls；请用表格软件打开后另存为 xlsx",
            "is a web page (HTML) or XML, even if it is named .xls; open it in a spreadsheet program and save it as xlsx");

    static final int TELLING_BYTES = 512;

    private final Pattern beginning;
    private final Bilingual advice;

    FileKind(String beginning, String zh, String en) {
        this.beginning = Pattern.compile(beginning, Pattern.DOTALL);
        this.advice = new Bilingual(zh, en);
    }

    /** Returns empty if no format matches, in which case the file may be plain text. */
    static Optional<FileKind> of(byte[] firstBytes) {
        // Drop the zero bytes, so that UTF-16 text matches too.
        String beginning = new String(firstBytes, ISO_8859_1).replace("\0", "");
        return Stream.of(values())
                .filter(kind -> kind.beginning.matcher(beginning).matches())
                .findFirst();
    }

    Refusal refusal() {
        return Refusal.invalid("file", advice);
    }
}
