package dev.baton.platform.spreadsheet;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.util.XMLHelper;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.XMLReader;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A first pass over a workbook's parts that stores no cells. It enforces the limits on the whole workbook, and collects
 * the merged ranges, which a sheet's XML lists only after its rows.
 */
final class XlsxSurvey extends DefaultHandler {
    /** Excel's own limit. */
    private static final int LONGEST_CELL = 32_767;

    private static final int MAX_ROWS = 200_000;
    private static final int MAX_TEXTS = 1_000_000;

    record Findings(Set<String> hiddenSheets, BitSet hiddenColumns, List<CellRangeAddress> merged) {
        Findings() {
            this(new HashSet<>(), new BitSet(), new ArrayList<>());
        }
    }

    private Findings found = new Findings();
    private int inThisCell;
    private boolean inAText;
    private boolean rowIsCounted;
    private int rows;
    private int texts;
    private int merges;

    static void parse(InputStream xml, ContentHandler handler) throws IOException, SAXException {
        try (xml) {
            XMLReader reader = XMLHelper.newXMLReader();
            reader.setContentHandler(handler);
            reader.parse(new InputSource(xml));
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    static boolean isTrue(Attributes attributes, String name) {
        return Objects.toString(attributes.getValue(name)).matches("1|true");
    }

    Findings read(InputStream part) throws IOException, SAXException {
        found = new Findings();
        parse(part, this);
        return found;
    }

    @Override
    public void startElement(String namespace, String element, String qualified, Attributes attributes) {
        switch (element) {
            case "sheet" -> {
                if (!requireNonNullElse(attributes.getValue("state"), "visible").equals("visible")) {
                    found.hiddenSheets().add(attributes.getValue("name"));
                }
            }
            case "col" -> {
                if (isTrue(attributes, "hidden")) {
                    found.hiddenColumns().set(column(attributes, "min") - 1, column(attributes, "max"));
                }
            }
            case "row" -> rowIsCounted = false;
            case "v", "is" -> {
                rows += rowIsCounted ? 0 : 1;
                rowIsCounted = true;
                require(rows, MAX_ROWS, "行（各工作表合计）", "rows in all its sheets");
            }
            case "si" -> require(++texts, MAX_TEXTS, "个不同的文本", "different texts");
            case "mergeCell" -> {
                require(++merges, MAX_ROWS, "处合并单元格", "groups of merged cells");
                found.merged().add(CellRangeAddress.valueOf(attributes.getValue("ref")));
            }
            default -> {}
        }
        // All runs of one rich text count towards the same cell length.
        inAText |= element.equals("si") || element.equals("is");
        if (!inAText) {
            inThisCell = 0;
        }
    }

    @Override
    public void endElement(String namespace, String element, String qualified) {
        inAText &= !element.equals("si") && !element.equals("is");
        if (!inAText) {
            inThisCell = 0;
        }
    }

    @Override
    public void characters(char[] text, int start, int length) {
        inThisCell += length;
        require(inThisCell, LONGEST_CELL, "个字符（每个单元格）", "characters in a cell");
    }

    private static int column(Attributes attributes, String name) {
        return Math.min(Integer.parseInt(attributes.getValue(name)), Table.MAX_COLUMNS + 1);
    }

    private static void require(int count, int limit, String zh, String en) {
        if (count > limit) {
            throw Code.TOO_LARGE.because(
                    "xlsx 不能超过 %s %s", "An xlsx must not have more than %s %s", limit, new Bilingual(zh, en));
        }
    }
}
