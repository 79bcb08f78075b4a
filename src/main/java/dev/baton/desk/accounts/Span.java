package dev.baton.desk.accounts;

import dev.baton.core.Id;
import dev.baton.platform.support.Days;
import java.time.Instant;
import java.time.LocalDate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Business days, both included, and the instants between which they lie. */
public record Span(
        LocalDate from,
        LocalDate to,
        Instant since,
        Instant until,
        @Nullable Id campusId) {

    /** Selects the span's ledger entries. */
    static final String CONDITION =
            "at >= ? and at < ? and (?::text is null or (select campus_id from errand where errand.order_no = ledger_entry.order_no) = ?)";

    @Nullable Object[] parameters() {
        return new @Nullable Object[] {since, until, campusId, campusId};
    }

    Stream<LocalDate> days() {
        return new Days(from, to).each();
    }
}
