package dev.baton.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A workbook written by hand, for what libraries do not write. It has no styles. */
public final class RawXlsx {
    private static final String MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private RawXlsx() {}

    /** Cells are given as text, or as XML where they begin with a bracket. None names its place. */
    public static String row(String attributes, String... cells) {
        return Stream.of(cells)
                .map(cell -> cell.startsWith("<") ? cell : "<c t=\"inlineStr\"><is><t>" + cell + "</t></is></c>")
                .collect(Collectors.joining("", "<row " + attributes + ">", "</row>"));
    }

    /** Each sheet is the XML inside its {@code worksheet} element. */
    public static byte[] of(String... sheets) {
        return of(UnaryOperator.identity(), sheets);
    }

    /** As Excel saves "Strict Open XML". */
    public static byte[] strict(String sheet) {
        return of(
                xml -> xml.replace(MAIN, "http://purl.oclc.org/ooxml/spreadsheetml/main")
                        .replace(RELATIONS, "http://purl.oclc.org/ooxml/officeDocument/relationships"),
                sheet);
    }

    private static byte[] of(UnaryOperator<String> dialect, String... sheets) {
        Function<String, String> eachSheet = template -> IntStream.rangeClosed(1, sheets.length)
                .mapToObj(n -> template.replace("#", "" + n))
                .collect(Collectors.joining());
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        String relations =
                "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>%s</Relationships>";
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            put(
                    zip,
                    "[Content_Types].xml",
                    "<Types xmlns='http://schemas.openxmlformats.org/package/2006/content-types'>"
                            + "<Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>"
                            + "<Override PartName='/xl/workbook.xml' ContentType='" + type + "sheet.main+xml'/>"
                            + eachSheet.apply("<Override PartName='/xl/worksheets/sheet#.xml' ContentType='" + type
                                    + "worksheet+xml'/>")
                            + "</Types>");
            put(
                    zip,
                    "_rels/.rels",
                    dialect.apply(relations.formatted("<Relationship Id='r' Type='" + RELATIONS
                            + "/officeDocument' Target='xl/workbook.xml'/>")));
            put(
                    zip,
                    "xl/_rels/workbook.xml.rels",
                    dialect.apply(relations.formatted(eachSheet.apply("<Relationship Id='r#' Type='" + RELATIONS
                            + "/worksheet' Target='worksheets/sheet#.xml'/>"))));
            put(
                    zip,
                    "xl/workbook.xml",
                    dialect.apply("<workbook xmlns='" + MAIN + "' xmlns:r='" + RELATIONS + "'><sheets>"
                            + eachSheet.apply("<sheet name='S#' sheetId='#' r:id='r#'/>") + "</sheets></workbook>"));
            for (int i = 0; i < sheets.length; i++) {
                put(
                        zip,
                        "xl/worksheets/sheet" + (i + 1) + ".xml",
                        dialect.apply("<worksheet xmlns='" + MAIN + "'>"),
                        sheets[i],
                        "</worksheet>");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static void put(ZipOutputStream zip, String name, String... pieces) throws IOException {
        zip.putNextEntry(new ZipEntry(name));
        for (String piece : pieces) {
            zip.write(piece.getBytes(UTF_8));
        }
    }
}
