package dev.baton.print.paper;

import dev.baton.core.Fen;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Lays out a ticket for any paper width. Each line of an item's name or a note starts with a mark or an indent that
 * Baton adds, so that typed text cannot pass for a total or for another item.
 */
public final class Layout {

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm");
    private static final DateTimeFormatter BOOKED = DateTimeFormatter.ofPattern("MM-dd HH:mm");

    private final List<Sheet.Row> rows = new ArrayList<>();
    private final int columns;
    private final UnaryOperator<String> escape;

    private Layout(int columns, UnaryOperator<String> escape) {
        this.columns = columns;
        this.escape = escape;
    }

    /** Which of a ticket's sheets this is. */
    public enum Kind {
        ORDER,
        CANCELLATION,
        TEST
    }

    /** What one print task prints. */
    public record Copy(Ticket ticket, Kind kind, String orderNo, OffsetDateTime at, boolean reprint) {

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
        if (copy.kind() == Kind.CANCELLATION) {
            headline("已取消");
            headline("CANCELLED");
            rule('=');
        }
        if (ticket.dayNo() != null) {
            headline("#" + ticket.dayNo());
        }
        headline(ticket.title());
        if (ticket.appointmentAt() != null) {
            booked(ticket.appointmentAt().atOffset(copy.at().getOffset()));
        }
        labelled("单号 Order ", copy.orderNo());
        labelled("时间 Time  ", copy.at().format(TIME));
        switch (copy.kind()) {
            case ORDER -> order(ticket);
            case CANCELLATION -> remark("原因 Reason", ticket.cancelReason());
            case TEST -> widthTest();
        }
        return new Sheet(columns, List.copyOf(rows), escape.apply(copy.orderNo().replaceAll("\\p{Cc}", "")));
    }

    private void booked(OffsetDateTime time) {
        headline("预约 " + time.format(BOOKED));
    }

    private void order(Ticket ticket) {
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
        remark("备注 Note", ticket.note());
    }

    private void remark(String label, @Nullable String text) {
        if (text != null) {
            rule('-');
            rows.add(new Sheet.Row(label, Sheet.Style.BOLD));
            marked("| ", "| ", text).forEach(this::plain);
        }
    }

    private void widthTest() {
        rule('-');
        marked("", "", "测试页，无需备餐。下一行应正好占满一行。").forEach(this::plain);
        marked("", "", "A test. The next line should just fill the paper.").forEach(this::plain);
        plain("[" + "=".repeat(columns - 2) + "]");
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
        if (item.options() != null) {
            marked("  + ", "    ", item.options()).forEach(line -> rows.add(new Sheet.Row(line, Sheet.Style.BOLD)));
        }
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
