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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.util.function.SingletonSupplier;

/** Which orders of the pool each courier may take. */
@Service
public class PoolViews {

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
    private final GrabLimits limits;
    private final Clock clock;

    PoolViews(
            ListingTable listings,
            AssignmentTable assignments,
            Couriers couriers,
            Eligibility eligibility,
            GrabLimits limits,
            Clock clock) {
        this.listings = listings;
        this.assignments = assignments;
        this.couriers = couriers;
        this.eligibility = eligibility;
        this.limits = limits;
        this.clock = clock;
    }

    /** The orders that this courier may take now, longest waiting first. */
    public Page<PoolItem> openTo(Id courierId, Paging paging) {
        Courier courier = couriers.find(courierId).orElseThrow(Couriers::unknown);
        if (!mayTakeMore(courier, assignments.loadOf(courierId).single())) {
            return Page.whole(List.of());
        }
        Supplier<Set<Id>> inDebt = SingletonSupplier.of(() -> eligibility.inDebtAmong(List.of(courierId)));
        // Some listings in range are not open to this courier, so read in batches until the page is full.
        var items = new ArrayList<PoolItem>();
        var batch = new Paging(paging.after(), Paging.MAX_LIMIT);
        while (items.size() < paging.rowsToFetch()) {
            List<ListingTable.Listed> found = withinRange(courier, batch);
            items.addAll(offersTo(courier, found.stream(), inDebt));
            if (found.size() < batch.rowsToFetch()) {
                break;
            }
            batch = new Paging(String.valueOf(found.get(found.size() - 1).position()), batch.limit());
        }
        return paging.page(items, PoolItem::position);
    }

    /**
     * For each online rider of the campus, which of these orders they may take now. More riders take no more queries.
     */
    Map<Id, List<PoolItem>> openToRidersAt(Id campusId, List<OrderNo> orderNos) {
        List<Courier> riders = couriers.ridersOnlineAt(campusId);
        List<ListingTable.Listed> found = listings.openAmong(orderNos);
        if (found.isEmpty()) {
            return riders.stream().collect(Collectors.toMap(Courier::id, rider -> List.of()));
        }
        List<Id> ids = riders.stream().map(Courier::id).toList();
        Map<Id, AssignmentTable.Load> loads = assignments.loadsOf(ids);
        Set<AssignmentTable.Held> heldBefore = assignments.everHeld(orderNos);
        Supplier<Set<Id>> inDebt = SingletonSupplier.of(() -> eligibility.inDebtAmong(ids));
        var offers = new HashMap<Id, List<PoolItem>>();
        for (Courier rider : riders) {
            Stream<ListingTable.Listed> neverHeld = found.stream()
                    .filter(listed -> !heldBefore.contains(
                            new AssignmentTable.Held(listed.listing().orderNo(), rider.id())));
            boolean hasRoom = mayTakeMore(rider, requireNonNull(loads.get(rider.id())));
            offers.put(rider.id(), hasRoom ? offersTo(rider, neverHeld, inDebt) : List.of());
        }
        return offers;
    }

    private boolean mayTakeMore(Courier courier, AssignmentTable.Load load) {
        return Eligibility.refusalFor(courier, false)
                .or(() -> eligibility.refusalFor(courier, load))
                .isEmpty();
    }

    private List<PoolItem> offersTo(Courier courier, Stream<ListingTable.Listed> found, Supplier<Set<Id>> inDebt) {
        return found.filter(listed -> eligibility.refusalFor(courier, listed).isEmpty())
                .filter(listed -> !listed.range().purchase() || !inDebt.get().contains(courier.id()))
                .map(listed -> item(listed, courier))
                .toList();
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
