package dev.baton.grab;

import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import java.util.Optional;
import org.springframework.stereotype.Service;

/** The orders that want a courier. */
@Service
public class Pool {

    private final ListingTable listings;
    private final PoolChanges poolChanges;

    Pool(ListingTable listings, PoolChanges poolChanges) {
        this.listings = listings;
        this.poolChanges = poolChanges;
    }

    /** Adds a listing. Nobody sees it until the diagram opens it. */
    public void list(Listing listing) {
        listings.put(listing);
    }

    /** Updates a listing that couriers can see already, and tells their apps. */
    public void relist(Listing listing) {
        listings.put(listing);
        poolChanges.announce(listing);
    }

    /** Ends the lease of a claim that has lost, and tells its courier's app and the others. */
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
}
