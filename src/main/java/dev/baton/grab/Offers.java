package dev.baton.grab;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderTable;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Service;

/** The stages of {@code grab.bpmn}: who is asked in each, and for how long. The caller holds the order's lock. */
@Service
public class Offers {

    /** The most drivers to notify. Others within the radius still find the order in their pool. */
    private static final int MOST_AT_ONCE = 200;

    private static final Bilingual OFFER = new Bilingual("新订单：%s，距您 %s 米", "New order: %s, %s m from you");

    private record Candidate(Id id, int meters) {}

    private final ListingTable listings;
    private final AssignmentTable assignments;
    private final Couriers couriers;
    private final Eligibility eligibility;
    private final OrderTable orders;
    private final Feed feed;
    private final PoolChanges poolChanges;
    private final GrabLimits limits;
    private final Clock clock;

    Offers(
            ListingTable listings,
            AssignmentTable assignments,
            Couriers couriers,
            Eligibility eligibility,
            OrderTable orders,
            Feed feed,
            PoolChanges poolChanges,
            GrabLimits limits,
            Clock clock) {
        this.listings = listings;
        this.assignments = assignments;
        this.couriers = couriers;
        this.eligibility = eligibility;
        this.orders = orders;
        this.feed = feed;
        this.poolChanges = poolChanges;
        this.limits = limits;
        this.clock = clock;
    }

    public boolean hasCandidates(OrderNo orderNo, OfferStage stage) {
        return orders.get(orderNo).kind() == OrderKind.RIDE
                && !candidates(listings.of(orderNo).single().listing(), stage).isEmpty();
    }

    public void open(OrderNo orderNo, OfferStage stage) {
        listings.enter(orderNo, stage).map(ListingTable.Listed::listing).ifPresent(listing -> {
            // Only rides get a deadline per stage. An errand keeps its own, which may count from an appointment.
            if (listing.range() instanceof ServiceRange.Around) {
                orders.change(orderNo, ride -> ride.dueAt(clock.instant().plus(lengthOf(stage))));
            }
            if (stage == OfferStage.POOL) {
                poolChanges.announce(listing);
            } else {
                offer(listing, stage);
            }
        });
    }

    private void offer(Listing listing, OfferStage stage) {
        for (Candidate driver : candidates(listing, stage)) {
            if (stage == OfferStage.PREFERRED) {
                listings.prefer(listing.orderNo(), driver.id());
            }
            feed.send(new Notice(
                    Caller.courier(driver.id()),
                    "grab.offered",
                    listing.orderNo(),
                    OFFER.with(listing.summary(), driver.meters())));
        }
    }

    private Duration lengthOf(OfferStage stage) {
        return switch (stage) {
            case PREFERRED -> limits.preferredFor();
            case NEARBY -> limits.nearbyFor();
            case POOL -> limits.poolFor();
        };
    }

    private List<Candidate> candidates(Listing listing, OfferStage stage) {
        if (!(listing.range() instanceof ServiceRange.Around ride)) {
            return List.of();
        }
        Id preferred = ride.preferred();
        if (stage == OfferStage.PREFERRED && preferred != null) {
            return available(listing, ride, couriers.find(preferred).stream(), limits.poolMeters())
                    .toList();
        }
        Stream<Courier> around = couriers.driversOnlineAround(ride.point(), limits.nearbyMeters()).stream()
                .filter(driver -> !driver.id().equals(preferred));
        return available(listing, ride, around, limits.nearbyMeters())
                .limit(stage == OfferStage.PREFERRED ? 1 : MOST_AT_ONCE)
                .toList();
    }

    /** Nearest first. */
    private Stream<Candidate> available(
            Listing listing, ServiceRange.Around ride, Stream<Courier> drivers, int meters) {
        List<Candidate> near = drivers.filter(driver -> Eligibility.refusalFor(driver, false)
                        .or(() -> Eligibility.refusalFor(driver, ride))
                        .isEmpty())
                .flatMap(driver ->
                        eligibility
                                .positionOf(driver)
                                .map(at -> new Candidate(driver.id(), at.metersTo(ride.point())))
                                .stream())
                .filter(driver -> driver.meters() <= meters)
                .sorted(Comparator.comparingInt(Candidate::meters))
                .toList();
        Set<Id> free = assignments.freeFor(
                listing.orderNo(), near.stream().map(Candidate::id).toList());
        return near.stream().filter(driver -> free.contains(driver.id()));
    }
}
