package dev.baton.print.paper;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What goes on the paper. Only an order in Baton has a destination and a delivery charge. It is stored as JSON. */
public record Ticket(
        String title,
        List<Item> items,
        @Nullable String note,
        @Nullable String destination,
        @Nullable Long deliveryFen) {}
