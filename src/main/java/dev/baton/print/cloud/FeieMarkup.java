package dev.baton.print.cloud;

import dev.baton.print.paper.Layout;
import dev.baton.print.paper.Sheet;
import java.util.stream.Collectors;

/** A sheet in the tags of the Feie cloud. They have no escape, so users' angle brackets become full-width ones. */
public final class FeieMarkup {

    private FeieMarkup() {}

    public static String of(Layout.Copy copy, int columns) {
        Sheet sheet = copy.on(columns, FeieMarkup::escape);
        return sheet.rows().stream().map(FeieMarkup::row).collect(Collectors.joining()) + "<QR>"
                + escape(sheet.qrCode()) + "</QR>";
    }

    private static String row(Sheet.Row row) {
        return switch (row.style()) {
                    case PLAIN -> row.text();
                    case BOLD -> "<BOLD>" + row.text() + "</BOLD>";
                    case HEADLINE -> "<CB>" + row.text() + "</CB>";
                }
                + "<BR>";
    }

    private static String escape(String text) {
        return text.replace('<', '＜').replace('>', '＞');
    }
}
