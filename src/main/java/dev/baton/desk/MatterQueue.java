package dev.baton.desk;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.TypedInput;
import dev.baton.desk.OpenMatters.Matter;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Puts what needs a person in the order in which to work through it, and counts it by kind. */
@Repository
public class MatterQueue {

    private static final int PAGE = 100;

    /** Someone is waiting for a parcel, a courier or a meal right now. */
    private static final List<String> URGENT =
            List.of("ORDER_PROBLEM", "STRAY_PARCEL", "PROCESS_STOPPED", "FAILED_JOB", "UNTAKEN", "PRINTER_DOWN");

    private static final List<String> CAN_WAIT = List.of(
            "SHIPMENT_UNREPORTED",
            "COMPLAINT",
            "WRONG_AMOUNT",
            "REFUND_UNRESOLVED",
            "PAYOUT_REVIEW",
            "PAYOUT_UNRESOLVED",
            "RIDE_UNPAID",
            "CHARGE_UNPAID",
            "DEAD_LETTER",
            "BILL_DIFFERENCE");
    private static final Comparator<Matter> MOST_URGENT_FIRST = Comparator.comparingInt(MatterQueue::rankOf)
            .thenComparing(Matter::since)
            .thenComparing(Matter::id);

    @Schema(name = "MatterSelection")
    public record Selection(
            @Nullable Id kind,
            @Nullable Id campusId,
            @Schema(description = "From 1") @Nullable Integer page) {}

    public record KindCount(String kind, long count) {}

    /** {@code kinds} and {@code urgent} count all of the campus's matters, whichever kind is chosen. */
    public record Matters(List<Matter> items, boolean more, int page, List<KindCount> kinds, long urgent) {}

    private final OpenMatters matters;
    private final Jdbc jdbc;

    MatterQueue(OpenMatters matters, Jdbc jdbc) {
        this.matters = matters;
        this.jdbc = jdbc;
    }

    public Matters of(Selection selection) {
        List<Matter> all = onCampus(matters.all(), selection.campusId());
        List<KindCount> kinds = all.stream()
                .sorted(MOST_URGENT_FIRST)
                .collect(Collectors.groupingBy(Matter::kind, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind -> new KindCount(kind.getKey(), kind.getValue()))
                .toList();
        List<Matter> chosen = all.stream()
                .filter(matter -> selection.kind() == null
                        || TypedInput.same(matter.kind(), selection.kind().value()))
                .sorted(MOST_URGENT_FIRST)
                .toList();
        // A page that others have emptied gives way to the last one.
        int page = Math.max(1, Math.min(requireNonNullElse(selection.page(), 1), (chosen.size() + PAGE - 1) / PAGE));
        return new Matters(
                chosen.stream().skip((page - 1L) * PAGE).limit(PAGE).toList(),
                chosen.size() > page * PAGE,
                page,
                kinds,
                all.stream().filter(matter -> rankOf(matter) < URGENT.size()).count());
    }

    private List<Matter> onCampus(List<Matter> all, @Nullable Id campusId) {
        if (campusId == null) {
            return all;
        }
        Set<OrderNo> there = jdbc.sql(
                        "select order_no from errand where order_no = any (?) and lower(campus_id) = lower(?)")
                .params(
                        all.stream()
                                .flatMap(matter -> Stream.ofNullable(matter.orderNo()))
                                .toList(),
                        campusId)
                .query((row, n) -> Rows.orderNo(row))
                .set();
        return all.stream().filter(matter -> there.contains(matter.orderNo())).toList();
    }

    /** Kinds that are not named, an operator's own among them, come between the two lists. So does mere lateness. */
    private static int rankOf(Matter matter) {
        if (URGENT.contains(matter.kind()) && !matter.causes().equals(List.of("LATE"))) {
            return URGENT.indexOf(matter.kind());
        }
        return URGENT.size() + 1 + CAN_WAIT.indexOf(matter.kind());
    }
}
