package dev.baton.errand.rules;

import dev.baton.order.OrderStatus;
import dev.baton.order.Timetable;
import dev.baton.parties.campus.ErrandTerms;
import java.time.Duration;

/** A campus's own deadlines come before those of the diagram and the settings. */
public final class CampusDeadlines {

    private CampusDeadlines() {}

    public static Timetable onto(Timetable usual, ErrandTerms terms, int pickUpWithinSeconds) {
        Timetable timetable = usual;
        for (OrderStatus status : OrderStatus.open()) {
            int seconds = status == OrderStatus.ACCEPTED ? pickUpWithinSeconds : secondsFor(status, terms);
            timetable = seconds == 0 ? timetable : timetable.with(status, Duration.ofSeconds(seconds));
        }
        return timetable;
    }

    private static int secondsFor(OrderStatus status, ErrandTerms terms) {
        return switch (status) {
            case CREATED -> terms.payWithinSeconds();
            case PAID -> terms.poolForSeconds();
            case PICKED -> terms.deliverWithinSeconds();
            case DELIVERED -> terms.settleAfterSeconds();
            default -> 0;
        };
    }
}
