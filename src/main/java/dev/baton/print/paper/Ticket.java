package dev.baton.print.paper;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What goes on the paper. Only an order in Baton has more than a title, items and a note. It is stored as JSON. */
public record Ticket(
        String title,
        List<Item> items,
        @Nullable String note,
        @Nullable String destination,
        @Nullable Long deliveryFen,
        @Nullable Integer dayNo,
        @Nullable Instant appointmentAt,
        @Nullable String cancelReason) {
    public static Ticket plain(String title, List<Item> items, @Nullable String note) {
        return new Ticket(title, items, note, null, null, null, null, null);
    }
}
