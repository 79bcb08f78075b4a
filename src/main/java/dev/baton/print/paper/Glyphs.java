package dev.baton.print.paper;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;

/** Text as a receipt printer has it: GBK, in which each byte is one column. */
public final class Glyphs {

    public static final Charset GBK = Charset.forName("GBK");

    private Glyphs() {}

    /** On one line, without anything that a printer would obey. What it has no glyph for becomes "?". */
    static String printable(String text) {
        String oneLine = text.replace('¥', '￥')
                .replaceAll("[\\p{Cf}\\p{Mn}]", "")
                .replaceAll("[\\p{Cc}\\p{Z}]+", " ")
                .strip();
        return new String(oneLine.getBytes(GBK), GBK);
    }

    public static int width(String text) {
        return text.getBytes(GBK).length;
    }

    /** Breaks at a space where one is near, and never inside a character. */
    static List<String> wrap(String text, int columns) {
        var lines = new ArrayList<String>();
        String rest = text;
        while (width(rest) > columns) {
            int end = Math.min(rest.length(), columns);
            while (width(rest.substring(0, end)) > columns) {
                end--;
            }
            int space = rest.lastIndexOf(' ', end);
            int cut = space > end / 2 ? space : end;
            lines.add(rest.substring(0, cut));
            rest = rest.substring(cut).strip();
        }
        lines.add(rest);
        return lines;
    }
}
