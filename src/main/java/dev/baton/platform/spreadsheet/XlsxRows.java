package dev.baton.platform.spreadsheet;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.ss.util.CellReference;
import org.apache.poi.xssf.eventusermodel.XSSFSheetXMLHandler;
import org.apache.poi.xssf.model.SharedStrings;
import org.apache.poi.xssf.model.Styles;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFComment;
import org.apache.poi.xssf.usermodel.XSSFRichTextString;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;

/** Turns POI's stream of cells into rows of text. */
final class XlsxRows implements XSSFSheetXMLHandler.SheetContentsHandler {
    /** A spreadsheet keeps this many digits of a number, and replaces the rest with zeros. */
    private static final int EXACT_DIGITS = 15;

    /**
     * Matches zero-padding formats with optional fixed text, such as 0000 or "R"000. These count as part of the value;
     * other number formats are only presentation.
     */
    private static final Pattern PADDING = Pattern.compile("(?=.*0)(\"[^\"]*+\"|\\\\.|[0-])++");

    private final SharedStrings texts;
    private final @Nullable Styles styles;
    private final Consumer<Table.Row> reader;
    private final DataFormatter formatter = new DataFormatter(Locale.ROOT);
    private final List<String> cells = new ArrayList<>();
    private boolean hidden;
    private int column = -1;
    private String type = "n";
    private int style;

    XlsxRows(SharedStrings texts, @Nullable Styles styles, Consumer<Table.Row> reader) {
        this.texts = texts;
        this.styles = styles;
        this.reader = reader;
    }

    /** POI is given no styles, so that it passes numbers on unrounded. */
    ContentHandler handler() {
        return new XSSFSheetXMLHandler(null, texts, this, false) {
            @Override
            public void startElement(String namespace, String element, String qualified, Attributes attributes)
                    throws SAXException {
                note(element, attributes);
                super.startElement(namespace, element, qualified, attributes);
            }
        };
    }

    /** Records the row and cell details that POI does not pass on. */
    private void note(String element, Attributes attributes) {
        if (element.equals("row")) {
            hidden = XlsxSurvey.isTrue(attributes, "hidden");
        } else if (element.equals("c")) {
            String reference = attributes.getValue("r");
            column = reference == null ? column + 1 : new CellReference(reference).getCol();
            type = requireNonNullElse(attributes.getValue("t"), "n");
            style = Integer.parseInt(requireNonNullElse(attributes.getValue("s"), "0"));
        } else if (element.equals("f") && column >= 0) {
            put(Table.NO_RESULT);
        }
    }

    @Override
    public void startRow(int index) {
        cells.clear();
    }

    @Override
    public void cell(@Nullable String reference, @Nullable String value, @Nullable XSSFComment comment) {
        if (value == null || (value.isEmpty() && !type.equals("str"))) {
            return;
        }
        put(
                switch (type) {
                    case "n" -> number(new BigDecimal(value.strip()));
                    case "d" -> Table.DATE;
                    case "e" -> value.replaceFirst("^ERROR:", "");
                    // A formula's text result, in which POI leaves escapes such as _x000D_ undecoded.
                    case "str" -> new XSSFRichTextString(value).getString();
                    default -> value;
                });
    }

    @Override
    public void endRow(int index) {
        var row = new Table.Row(index + 1, cells, hidden);
        if (!row.isEmpty()) {
            reader.accept(row);
        }
        column = -1;
    }

    /** All cells beyond the column limit share one extra slot after the last allowed column. */
    private void put(String text) {
        int place = Math.min(column, Table.MAX_COLUMNS);
        cells.addAll(Collections.nCopies(Math.max(0, place + 1 - cells.size()), ""));
        cells.set(place, text);
    }

    private String number(BigDecimal stored) {
        BigDecimal value = stored.round(new MathContext(EXACT_DIGITS)).stripTrailingZeros();
        if (value.precision() - value.scale() > EXACT_DIGITS || value.scale() > EXACT_DIGITS) {
            return "%E".formatted(value.doubleValue());
        }
        XSSFCellStyle look = styles == null ? null : styles.getStyleAt(style);
        String format = look == null ? "" : requireNonNullElse(look.getDataFormatString(), "");
        if (look != null && DateUtil.isADateFormat(look.getDataFormat(), format)) {
            return Table.DATE;
        }
        return value.scale() <= 0 && PADDING.matcher(format).matches()
                ? formatter.formatRawCellContents(value.doubleValue(), -1, format)
                : value.toPlainString();
    }
}
