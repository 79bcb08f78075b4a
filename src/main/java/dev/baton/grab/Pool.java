package dev.baton.grab;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.util.function.SingletonSupplier;

/** The orders that want a courier. */
@Service
public class Pool {

    /** A ride's earning is not known before its end, and an errand has no distance. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record PoolItem(
            @JsonIgnore long position,
            OrderNo orderNo,
            OfferStage stage,
            Bilingual summary,
            @Nullable Fen earningFen,
            @Nullable Integer distanceMeters,
            Instant listedAt,
            @Nullable String pickupPoint,
            @Nullable Instant appointmentAt,

            @Schema(description = "The deadline for the pick-up, if the errand is taken now") @Nullable Instant pickUpBy,

            @JsonUnwrapped Listing.@Nullable Details details) {}

    private final ListingTable listings;
    private final AssignmentTable assignments;
    private final Couriers couriers;
    private final Eligibility eligibility;
    private final PoolChanges poolChanges;
    private final GrabLimits limits;
    private final Clock clock;

    Pool(
            ListingTable listings,
            AssignmentTable assignments,
            Couriers couriers,
            Eligibility eligibility,
            PoolChanges poolChanges,
            GrabLimits limits,
            Clock clock) {
        this.listings = listings;
        this.assignments = assignments;
        this.couriers = couriers;
        this.eligibility = eligibility;
        this.poolChanges = poolChanges;
        this.limits = limits;
        this.clock = clock;
    }

    /** Adds a listing. Nobody sees it until the diagram opens it. */
    public void list(Listing listing) {
        listings.put(listing);
    }

    /** Updates a listing that couriers can see already, and has their apps read it again. */
    public void relist(Listing listing) {
        listings.put(listing);
        poolChanges.announce(listing);
    }

    /** Ends the lease of a claim that has lost, and has its courier and the others read the pool again. */
    public void reopen(OrderNo orderNo, String claimId, Id loser) {
        listings.endLease(orderNo, claimId).ifPresent(freed -> poolChanges.announce(freed.listing()));
        poolChanges.announceTo(loser, orderNo);
    }

    /** Returns the listing, if there was one left to close. */
    public Optional<Listing> close(OrderNo orderNo) {
        Optional<Listing> closed = listings.remove(orderNo).map(ListingTable.Listed::listing);
        closed.ifPresent(poolChanges::announce);
        return closed;
    }

    /** The orders that this courier may take now, longest waiting first. */
    public Page<PoolItem> openTo(Id courierId, Paging paging) {
        Courier courier = couriers.find(courierId).orElseThrow(Couriers::unknown);
        if (Eligibility.refusalFor(courier, false).isPresent()
                || eligibility
                        .refusalFor(courier, assignments.loadOf(courierId).single())
                        .isPresent()) {
            return new Page<>(List.of(), null);
        }
        Supplier<Boolean> mayBuy =
                SingletonSupplier.of(() -> eligibility.refusalToBuy(courier).isEmpty());
        // Some listings in range are not open to this courier, so read in batches until the page is full.
        var items = new ArrayList<PoolItem>();
        var batch = new Paging(paging.after(), Paging.MAX_LIMIT);
        while (items.size() < paging.rowsToFetch()) {
            List<ListingTable.Listed> found = withinRange(courier, batch);
            found.stream()
                    .filter(listed -> eligibility.refusalFor(courier, listed).isEmpty())
                    .filter(listed -> !listed.range().purchase() || mayBuy.get())
                    .forEach(listed -> items.add(item(listed, courier)));
            if (found.size() < batch.rowsToFetch()) {
                break;
            }
            batch = new Paging(String.valueOf(found.get(found.size() - 1).position()), batch.limit());
        }
        return paging.page(items, PoolItem::position);
    }

    private List<ListingTable.Listed> withinRange(Courier courier, Paging paging) {
        Optional<List<ListingTable.Listed>> found = courier.kind() == Courier.Kind.RIDER
                ? Optional.ofNullable(courier.campusId()).map(campus -> listings.onCampus(campus, courier.id(), paging))
                : eligibility
                        .positionOf(courier)
                        .map(here -> listings.around(here, limits.poolMeters(), courier.id(), paging));
        return found.orElse(List.of());
    }

    private PoolItem item(ListingTable.Listed listed, Courier courier) {
        Listing listing = listed.listing();
        Integer meters = listed.range() instanceof ServiceRange.Around around
                ? eligibility.positionOf(courier).map(around.point()::metersTo).orElse(null)
                : null;
        Optional<Listing.Pickup> pickup = Optional.ofNullable(listing.pickup());
        return new PoolItem(
                listed.position(),
                listing.orderNo(),
                requireNonNull(listed.stage()),
                listing.summary(),
                listing.earning(),
                meters,
                listed.listedAt(),
                pickup.map(Listing.Pickup::point).orElse(null),
                listing.appointmentAt(),
                pickup.map(known -> known.deadlineIfTakenAt(clock.instant(), listing.appointmentAt()))
                        .orElse(null),
                listing.details());
    }
}
