package dev.baton.print.paper;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A ticket laid out for one printer. No row holds a control character, or is wider than the paper. */
public record Sheet(int columns, List<Row> rows, String qrCode) {

    public enum Style {
        PLAIN,
        BOLD,
        /** Centred, twice as wide and twice as tall. */
        HEADLINE
    }

    public record Row(String text, Style style) {}

    public String join(Function<Row, String> markup) {
        return rows.stream().map(markup).collect(Collectors.joining());
    }

    /** For an app that shows the ticket, or prints it in its own way. */
    public String text() {
        return join(row -> " ".repeat(row.style() == Style.HEADLINE ? (columns - Glyphs.width(row.text())) / 2 : 0)
                + row.text() + "\n");
    }
}
