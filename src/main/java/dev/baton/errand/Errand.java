package dev.baton.errand;

import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.grab.Listing;
import dev.baton.grab.ServiceRange;
import dev.baton.order.Order;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An order of the kind errand.
 *
 * @param pickUpWithin the campus's own pick-up time limit, if it had one when the errand was placed
 */
public record Errand(
        Order order,
        Consignment consignment,
        Price price,
        @Nullable Instant appointmentAt,
        @Nullable Duration pickUpWithin,
        Progress progress) {

    /** {@code settlementHeld} is true from a reported problem until a dispatcher's decision. */
    public record Progress(
            @Nullable Long batchId,

            int contactAttempts,
            @Nullable String storagePlace,
            boolean settlementHeld) {

        static final Progress NONE = new Progress(null, 0, null, false);
    }

    public OrderNo no() {
        return order.no();
    }

    Errand appointed(Instant at) {
        return new Errand(order, consignment, price, at, pickUpWithin, progress);
    }

    Listing listing() {
        Sentence summary = appointmentAt == null
                ? consignment.summary()
                : new Sentence("%s（预约单）", "%s (by appointment)").with(consignment.summary());
        return new Listing(no(), range(), summary, price.earning());
    }

    ServiceRange range() {
        return new ServiceRange.OnCampus(consignment.campusId());
    }
}
