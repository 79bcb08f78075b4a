package dev.baton.grab;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.notification.socket.Sockets;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.parties.courier.Position;
import dev.baton.platform.outbox.Bus;
import dev.baton.platform.outbox.Subscription;
import dev.baton.platform.outbox.Topic;
import dev.baton.platform.support.BackgroundJob;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Tells couriers' apps to read the pool again. Each node works out which of its sockets a change concerns. */
@Component
public class PoolChanges {

    /** Exactly one of the three is given. */
    record Change(
            @Nullable Id campusId,
            @Nullable Position around,
            @Nullable Id courierId) {}

    private final Set<Change> unpushed = ConcurrentHashMap.newKeySet();
    private final Bus bus;
    private final Sockets sockets;
    private final Couriers couriers;
    private final GrabLimits limits;

    PoolChanges(Bus bus, Sockets sockets, Couriers couriers, GrabLimits limits) {
        this.bus = bus;
        this.sockets = sockets;
        this.couriers = couriers;
        this.limits = limits;
    }

    /** Signals every online courier in the listing's service range. */
    public void announce(Listing listing) {
        post(
                listing.orderNo(),
                listing.range() instanceof ServiceRange.Around around
                        ? new Change(null, around.point(), null)
                        : new Change(((ServiceRange.OnCampus) listing.range()).campusId(), null, null));
    }

    public void announceTo(Id loser, OrderNo orderNo) {
        post(orderNo, new Change(null, null, loser));
    }

    private void post(OrderNo orderNo, Change change) {
        bus.post(Topic.NOTICES, Sockets.POOL_CHANGED, orderNo, change);
    }

    @Bean
    Subscription<Change> pushPoolChanges() {
        return new Subscription<>(Sockets.POOL_CHANGED, Change.class, unpushed::add);
    }

    /** Each push makes all of a campus's riders read the pool, so the changes of a busy moment go out as one. */
@Scheduled(fixedDelay = 400)
    void push() {
        for (Change change : List.copyOf(unpushed)) {
            unpushed.remove(change);
            if (!sockets.isEmpty()) {
                BackgroundJob.runAndLogFailure(() ->
                        concerned(change).forEach(id -> sockets.signal(Caller.courier(id), Sockets.POOL_CHANGED)));
            }
        }
    }

    private Stream<Id> concerned(Change change) {
        if (change.campusId() != null) {
            return couriers.ridersOnlineAt(change.campusId()).stream().map(Courier::id);
        }
        if (change.around() != null) {
            return couriers.driversOnlineAround(change.around(), limits.poolMeters()).stream()
                    .map(Courier::id);
        }
        return Stream.ofNullable(change.courierId());
    }
}
