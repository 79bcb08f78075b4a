package dev.baton.core;

import java.util.List;
import java.util.stream.Stream;

/** Spells out a family of notices or webhooks. */
public final class EventNames {
    private static final String OF_BOTH_KINDS = """
            created assigned released kept_waiting problem_reported resumed decided step_done completed cancelled failed refund_ordered
            charge_raised charge_paid charge_voided complained complaint_upheld complaint_dismissed forgiven rated\s""";

    /** The events of an order's log, as webhooks and an operator's own processes name them. */
    public static final List<String> OF_ORDERS = Stream.of(
                    of(
                            "errand",
                            OF_BOTH_KINDS
                                    + "paid merchant_accepted ready picked sorted unreachable delivered notice_resent"),
                    of("errand", "rescheduled corrected cancel_asked cancel_declined item_refunded"),
                    of(
                            "ride",
                            OF_BOTH_KINDS
                                    + "dispatched arrived started in_review finished fare_adjusted reminded paid_late"))
            .flatMap(List::stream)
            .toList();

    private EventNames() {}

    /** "grab" and "won lost" give grab.won and grab.lost. */
    public static List<String> of(String family, String words) {
        return Stream.of(words.split("\\s+")).map(word -> family + "." + word).toList();
    }
}
