package dev.baton.ride.store;

import dev.baton.money.payment.Checkouts;
import dev.baton.order.OrderMessage;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.order.change.ChangeWriter;
import dev.baton.ride.Ride;
import java.util.function.BiFunction;
import org.springframework.stereotype.Service;

/** Stores what a rule has decided about a ride. */
@Service
public class RideWriter {

    private final RideTable rides;
    private final ChangeWriter changes;
    private final Checkouts checkouts;

    RideWriter(RideTable rides, ChangeWriter changes, Checkouts checkouts) {
        this.rides = rides;
        this.changes = changes;
        this.checkouts = checkouts;
    }

    /** The caller holds the order's lock. */
    public <M extends OrderMessage> void apply(Step<M> step, BiFunction<Ride, Step<M>, Change<Ride>> rule) {
        Ride before = rides.get(step.orderNo());
        Change<Ride> change = rule.apply(before, step);
        Ride after = change.after();
        rides.save(after);
        changes.write(change, after::listing);
        if (before.status().awaitsPayment()
                && !after.order().amount().equals(before.order().amount())) {
            checkouts.supersede(after.no());
        }
    }
}
