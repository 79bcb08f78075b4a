package dev.baton.desk.matter;

import dev.baton.desk.matter.OpenMatters.Matter;
import dev.baton.platform.engine.task.Urgency;
import java.util.Comparator;
import java.util.List;

/** The order in which to work through the kinds of matter. */
final class MatterRanks {
    /** Someone is waiting for a parcel, a courier or a meal right now. */
    private static final List<String> URGENT = List.of(
            "ORDER_PROBLEM",
            "CANCEL_REQUEST",
            "STRAY_PARCEL",
            "PROCESS_STOPPED",
            "FAILED_JOB",
            "UNTAKEN",
            "PRINTER_DOWN");

    private static final List<String> CAN_WAIT = List.of(
            "SHIPMENT_UNREPORTED",
            "COMPLAINT",
            "WRONG_AMOUNT",
            "REFUND_UNRESOLVED",
            "PAYOUT_REVIEW",
            "PAYOUT_UNRESOLVED",
            "RIDE_UNPAID",
            "CHARGE_UNPAID",
            "COURIER_APPLICATION",
            "DEAD_LETTER",
            "BILL_DIFFERENCE");

    static final Comparator<Matter> MOST_URGENT_FIRST = Comparator.comparingInt(MatterRanks::rankOf)
            .thenComparing(Matter::since)
            .thenComparing(Matter::id);

    private MatterRanks() {}

    /**
     * Kinds that are not named, an operator's own among them, come between the two lists. So does an order that is only
     * late.
     */
    static Urgency urgencyOf(String kind, List<String> causes) {
        if (URGENT.contains(kind) && !causes.equals(List.of("LATE"))) {
            return Urgency.URGENT;
        }
        return CAN_WAIT.contains(kind) ? Urgency.CAN_WAIT : Urgency.USUAL;
    }

    static boolean isUrgent(Matter matter) {
        return urgencyOf(matter.kind(), matter.causes()) == Urgency.URGENT;
    }

    private static int rankOf(Matter matter) {
        return isUrgent(matter) ? URGENT.indexOf(matter.kind()) : URGENT.size() + 1 + CAN_WAIT.indexOf(matter.kind());
    }
}
