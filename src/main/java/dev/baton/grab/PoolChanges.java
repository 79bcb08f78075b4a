package dev.baton.grab;

import com.fasterxml.jackson.annotation.JsonInclude;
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
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Tells couriers' apps when the pool changes. Each node works out which of its sockets a change concerns. */
@Component
public class PoolChanges {

    /** Without its two lists, it asks the app to read the pool again. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record PoolSignal(
            String type,

            @Schema(description = "The orders that have changed. Take them off the list, and add the offers") @Nullable List<OrderNo> orderNos,

            @Schema(description = "Those of them that this rider may take now") @Nullable List<PoolViews.PoolItem> offers) {}

    /** It has an errand's campus and number, or a ride's pickup point, or one courier. */
    record Change(
            @Nullable Id campusId,
            @Nullable OrderNo errandNo,
            @Nullable Position around,
            @Nullable Id courierId) {}

    private final Set<Change> unpushed = ConcurrentHashMap.newKeySet();
    private final Bus bus;
    private final Sockets sockets;
    private final Couriers couriers;
    private final PoolViews views;
    private final GrabLimits limits;

    PoolChanges(Bus bus, Sockets sockets, Couriers couriers, PoolViews views, GrabLimits limits) {
        this.bus = bus;
        this.sockets = sockets;
        this.couriers = couriers;
        this.views = views;
        this.limits = limits;
    }

    /** Signals every online courier in the listing's service range. */
    public void announce(Listing listing) {
        post(
                listing.orderNo(),
                listing.range() instanceof ServiceRange.Around around
                        ? new Change(null, null, around.point(), null)
                        : new Change(
                                ((ServiceRange.OnCampus) listing.range()).campusId(), listing.orderNo(), null, null));
    }

    public void announceTo(Id loser, OrderNo orderNo) {
        post(orderNo, new Change(null, null, null, loser));
    }

    private void post(OrderNo orderNo, Change change) {
        bus.post(Topic.NOTICES, Sockets.POOL_CHANGED, orderNo, change);
    }

    @Bean
    Subscription<Change> pushPoolChanges() {
        return new Subscription<>(Sockets.POOL_CHANGED, Change.class, unpushed::add);
    }

    /** The changes of a busy moment go out as one. */
    @Scheduled(fixedDelay = 100)
    void push() {
        List<Change> changes = List.copyOf(unpushed);
        changes.forEach(unpushed::remove);
        if (sockets.isEmpty()) {
            return;
        }
        var errands = new HashMap<Id, List<OrderNo>>();
        for (Change change : changes) {
            if (change.campusId() != null && change.errandNo() != null) {
                errands.computeIfAbsent(change.campusId(), campus -> new ArrayList<>())
                        .add(change.errandNo());
            } else {
                BackgroundJob.runAndLogFailure(() ->
                        concerned(change).forEach(id -> sockets.signal(Caller.courier(id), Sockets.POOL_CHANGED)));
            }
        }
        errands.forEach((campusId, orderNos) -> BackgroundJob.runAndLogFailure(() -> pushOffers(campusId, orderNos)));
    }

    /** The offers go with the signal. Otherwise each order would make every rider of the campus read the pool twice. */
    private void pushOffers(Id campusId, List<OrderNo> orderNos) {
        views.openToRidersAt(campusId, orderNos)
                .forEach((rider, offers) -> sockets.signal(
                        Caller.courier(rider),
                        Sockets.POOL_CHANGED,
                        new PoolSignal(Sockets.POOL_CHANGED, orderNos, offers)));
    }

    private Stream<Id> concerned(Change change) {
        // An outbox row of an earlier release names the campus alone.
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
