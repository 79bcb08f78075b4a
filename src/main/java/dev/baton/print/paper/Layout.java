package dev.baton.print.paper;

import dev.baton.core.Fen;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Lays out a ticket for any paper width. Each line of an item's name or a note starts with a mark or an indent that
 * Baton adds, so that typed text cannot pass for a total or for another item.
 */
public final class Layout {

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm");

    private final List<Sheet.Row> rows = new ArrayList<>();
    private final int columns;
    private final UnaryOperator<String> escape;

    private Layout(int columns, UnaryOperator<String> escape) {
        this.columns = columns;
        this.escape = escape;
    }

    /** What one print task prints: the ticket, its order number and time, and whether it is a reprint. */
    public record Copy(Ticket ticket, String orderNo, OffsetDateTime at, boolean reprint) {

        /** {@code escape} is for a printer that also treats some printable characters as markup. */
        public Sheet on(int columns, UnaryOperator<String> escape) {
            return new Layout(columns, escape).of(this);
        }

        public Sheet on(int columns) {
            return on(columns, UnaryOperator.identity());
        }
    }

    private Sheet of(Copy copy) {
        Ticket ticket = copy.ticket();
        if (copy.reprint()) {
            headline("补打 REPRINT");
            rule('=');
        }
        headline(ticket.title());
        labelled("单号 Order ", copy.orderNo());
        labelled("时间 Time  ", copy.at().format(TIME));
        if (ticket.destination() != null) {
            labelled("送至 To    ", ticket.destination());
        }
        rule('-');
        ticket.items().forEach(this::item);
        rule('-');
        if (ticket.deliveryFen() != null) {
            amount("配送 Delivery", Fen.of(ticket.deliveryFen()).yuan(), Sheet.Style.PLAIN);
        }
        amount(
                "合计 Total",
                "￥"
                        + Item.total(ticket.items())
                                .plus(Fen.orZero(ticket.deliveryFen()))
                                .yuan(),
                Sheet.Style.BOLD);
        if (ticket.note() != null) {
            rule('-');
            rows.add(new Sheet.Row("备注 Note", Sheet.Style.BOLD));
            marked("| ", "| ", ticket.note()).forEach(this::plain);
        }
        return new Sheet(columns, List.copyOf(rows), copy.orderNo().replaceAll("\\p{Cc}", ""));
    }

    private void headline(String text) {
        Glyphs.wrap(safe(text), columns / 2).forEach(line -> rows.add(new Sheet.Row(line, Sheet.Style.HEADLINE)));
    }

    private void labelled(String label, String text) {
        marked(label, " ".repeat(Glyphs.width(label)), text).forEach(this::plain);
    }

    /** The amount shares the name's last line, where there is room. */
    private void item(Item item) {
        List<String> name = marked("* ", "  ", item.name());
        String price = "x%d %8s".formatted(item.quantity(), item.amount().yuan());
        boolean fits = Glyphs.width(name.get(name.size() - 1)) + price.length() < columns;
        name.subList(0, name.size() - (fits ? 1 : 0)).forEach(this::plain);
        amount(fits ? name.get(name.size() - 1) : "", price, Sheet.Style.PLAIN);
    }

    private void amount(String left, String right, Sheet.Style style) {
        int gap = columns - Glyphs.width(left) - Glyphs.width(right);
        if (gap < 1) {
            rows.add(new Sheet.Row(left, style));
            amount("", right, style);
        } else {
            rows.add(new Sheet.Row(left + " ".repeat(gap) + right, style));
        }
    }

    private List<String> marked(String first, String later, String text) {
        List<String> lines = Glyphs.wrap(safe(text), columns - Glyphs.width(first));
        return IntStream.range(0, lines.size())
                .mapToObj(i -> (i == 0 ? first : later) + lines.get(i))
                .toList();
    }

    private String safe(String text) {
        return escape.apply(Glyphs.printable(text));
    }

    private void rule(char stroke) {
        plain(String.valueOf(stroke).repeat(columns));
    }

    private void plain(String text) {
        rows.add(new Sheet.Row(text, Sheet.Style.PLAIN));
    }
}
