package dev.baton.platform.spreadsheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.poi.openxml4j.exceptions.OpenXML4JException;
import org.apache.poi.openxml4j.opc.OPCPackage;
import org.apache.poi.openxml4j.opc.PackagePart;
import org.apache.poi.openxml4j.util.ZipFileZipEntrySource;
import org.apache.poi.util.ReplacingInputStream;
import org.apache.poi.xssf.eventusermodel.ReadOnlySharedStringsTable;
import org.apache.poi.xssf.eventusermodel.XSSFReader;
import org.apache.poi.xssf.model.StylesTable;
import org.apache.poi.xssf.usermodel.XSSFRelation;
import org.springframework.util.StreamUtils;
import org.xml.sax.SAXException;

/** Opens a workbook, once it is known to be within the limits. */
final class XlsxFile {
    private static final int MAX_UNPACKED_MB = 64;
    private static final int MAX_PARTS = 2_000;
    private static final int MAX_SHEETS = 200;

    /** The parts that POI loads into memory in full, which therefore have their own size limit. */
    private static final Pattern READ_WHOLE =
            Pattern.compile("(?i).*(styles|theme|workbook|content_types|core|\\.rels)[^/]*");

    private static final int MAX_WHOLE_PART_MB = 4;

    private XlsxFile() {}

    static List<Table> visibleSheets(byte[] bytes) {
        try {
            ZipFile zip = ZipFile.builder().setByteArray(bytes).get();
            requireModestSize(zip);
            return visibleSheets(OPCPackage.open(new Parts(zip)));
        } catch (Refusal tooLarge) {
            throw tooLarge;
        } catch (IOException | OpenXML4JException | SAXException | RuntimeException unreadable) {
            throw damaged();
        }
    }

    private static List<Table> visibleSheets(OPCPackage parts) throws IOException, OpenXML4JException, SAXException {
        var workbook = new XSSFReader(parts);
        var survey = new XlsxSurvey();
        Set<String> hidden = survey.read(workbook.getWorkbookData()).hiddenSheets();
        for (PackagePart texts : parts.getPartsByContentType(XSSFRelation.SHARED_STRINGS.getContentType())) {
            survey.read(texts.getInputStream());
        }
        var texts = new ReadOnlySharedStringsTable(parts, false);
        StylesTable styles = workbook.getStylesTable();
        var sheets = new ArrayList<Table>();
        for (XSSFReader.SheetIterator each = workbook.getSheetIterator(); each.hasNext(); ) {
            try (InputStream xml = each.next()) {
                if (sheets.size() == MAX_SHEETS) {
                    throw Code.TOO_LARGE.because(
                            "xlsx 不能超过 %s 张工作表", "An xlsx must not have more than %s sheets", MAX_SHEETS);
                }
                if (!hidden.contains(each.getSheetName())) {
                    sheets.add(
                            new XlsxSheet(each.getSheetName(), each.getSheetPart(), survey.read(xml), texts, styles));
                }
            }
        }
        return sheets;
    }

    static Refusal damaged() {
        return Refusal.invalid(
                "file",
                "不是完整的 xlsx；ods 或 Numbers 文件请另存为 xlsx，zip 压缩包请先解压",
                "is not a complete xlsx file; save an ods or Numbers file as xlsx, and unpack a zip archive");
    }

    /** Counts the unpacked bytes, since the sizes that an archive declares cannot be trusted. */
    private static void requireModestSize(ZipFile zip) throws IOException {
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        long left = (long) MAX_UNPACKED_MB << 20;
        for (ZipArchiveEntry entry : entries) {
            try (InputStream part = BoundedInputStream.builder()
                    .setInputStream(zip.getInputStream(entry))
                    .setMaxCount(left)
                    .get()) {
                long size = StreamUtils.drain(part);
                left -= size;
                if (left <= 0 || entries.size() > MAX_PARTS) {
                    throw Code.TOO_LARGE.because(
                            "xlsx 解压后不能超过 %s MB、%s 个文件",
                            "An xlsx must not unpack to more than %s MB or %s files", MAX_UNPACKED_MB, MAX_PARTS);
                }
                if (size > MAX_WHOLE_PART_MB << 20
                        && READ_WHOLE.matcher(entry.getName()).matches()) {
                    throw Code.TOO_LARGE.because(
                            "xlsx 的样式和目录各不能超过 %s MB；请把数据复制到新表格",
                            "An xlsx's styles and index must not exceed %s MB each; copy the data into a new workbook",
                            MAX_WHOLE_PART_MB);
                }
            }
        }
    }

    /**
     * Rewrites the namespaces of Excel's "Strict Open XML" to the usual ones, which are the only ones that POI knows.
     */
    private static final class Parts extends ZipFileZipEntrySource {
        private static final String STRICT = "http://purl.oclc.org/ooxml/";

        private final boolean strict;

        Parts(ZipFile zip) throws IOException {
            super(zip);
            try (InputStream root = zip.getInputStream(requireNonNull(getEntry("_rels/.rels")))) {
                this.strict = new String(root.readAllBytes(), UTF_8).contains(STRICT);
            }
        }

        @Override
        public InputStream getInputStream(ZipArchiveEntry entry) throws IOException {
            InputStream xml = super.getInputStream(entry);
            if (!strict) {
                return xml;
            }
            InputStream cells = new ReplacingInputStream(
                    new BufferedInputStream(xml), STRICT + "spreadsheetml/main", XSSFRelation.NS_SPREADSHEETML);
            InputStream drawings =
                    new ReplacingInputStream(cells, STRICT + "drawingml/main", XSSFRelation.NS_DRAWINGML);
            return new ReplacingInputStream(
                    drawings,
                    STRICT + "officeDocument/relationships",
                    "http://schemas.openxmlformats.org/officeDocument/2006/relationships");
        }
    }
}
