package dev.baton.errand;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.grab.ServiceRange;
import dev.baton.order.Order;
import dev.baton.order.OrderStatus;
import dev.baton.parties.campus.ErrandTerms;
import dev.baton.parties.merchant.Merchant;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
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
        ErrandTerms terms,
        @Nullable ReceiptCode receiptCode,
        Progress progress,
        Kitchen kitchen) {

    /**
     * The merchant's side of a takeaway order, with the terms that they had when it was placed.
     *
     * @param dayNo given at the payment
     */
    public record Kitchen(
            Duration acceptWithin,
            Fen commission,
            @Nullable Integer dayNo,
            @Nullable Instant acceptedAt,
            @Nullable Instant readyAt) {
        static final Kitchen NONE = new Kitchen(Duration.ZERO, Fen.ZERO, null, null, null);

        static Kitchen of(Merchant merchant, Fen goods) {
            return new Kitchen(
                    Duration.ofSeconds(merchant.acceptWithinSeconds()),
                    goods.share(merchant.commissionBps()),
                    null,
                    null,
                    null);
        }

        boolean mustAccept() {
            return !acceptWithin.isZero() && acceptedAt == null;
        }
    }

    /** {@code settlementHeld} is true from a reported problem until a dispatcher's decision. */
    public record Progress(
            @Nullable Long batchId,

            int contactAttempts,
            @Nullable String storagePlace,
            boolean settlementHeld,
            int wrongCodes,
            @Nullable Proof proof,
            @Nullable Fen goodsCost) {

        static final Progress NONE = new Progress(null, 0, null, false, 0, null, null);
    }

    /** What showed that the parcel arrived. */
    @Schema(name = "GivenProof")
    public enum Proof {
        CODE,
        PHOTO,
        DISPATCHER
    }

    public OrderNo no() {
        return order.no();
    }

    Errand appointed(Instant at) {
        return new Errand(order, consignment, price, at, pickUpWithin, terms, receiptCode, progress, kitchen);
    }

    /** What goes to whoever supplied the goods out of the first payment. Anything beyond it is a charge. */
    Fen goodsShare() {
        return price.goods()
                .atMost(requireNonNullElse(progress.goodsCost(), price.goods()))
                .minus(kitchen.commission());
    }

    /** What the rider keeps if the customer cancels at this time. */
    Fen cancelFeeAt(Instant at) {
        return freeCancelUntil()
                .filter(at::isAfter)
                .map(over -> terms.cancelFeeFen().atMost(price.fee()))
                .orElse(Fen.ZERO);
    }

    /** Empty unless a rider is on the way and cancelling can cost something. */
    Optional<Instant> freeCancelUntil() {
        return order.status() == OrderStatus.ACCEPTED && !terms.cancelFeeFen().isZero()
                ? Optional.of(order.state().since().plusSeconds(terms.freeCancelSeconds()))
                : Optional.empty();
    }

    ServiceRange range() {
        return new ServiceRange.OnCampus(consignment.campusId());
    }
}
