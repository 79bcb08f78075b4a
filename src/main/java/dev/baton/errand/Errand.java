package dev.baton.errand;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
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
        Kitchen kitchen,
        @Nullable CancelRequest cancelRequest) {

    /**
     * The merchant's side of a takeaway order, with the terms that they had when it was placed.
     *
     * @param dayNo given at the payment
     */
    public record Kitchen(
            Duration acceptWithin,
            Fen commission,
            @Nullable Integer dayNo,
            @Nullable Instant paidAt,
            @Nullable Instant acceptedAt,
            @Nullable Instant readyAt) {
        static final Kitchen NONE = new Kitchen(Duration.ZERO, Fen.ZERO, null, null, null, null);

        /** A merchant that accepts automatically is taken to be cooking this long after the payment. */
        private static final Duration STARTS_AFTER = Duration.ofMinutes(2);

        static Kitchen of(Merchant merchant, Fen goods) {
            return new Kitchen(
                    Duration.ofSeconds(merchant.acceptWithinSeconds()),
                    goods.share(merchant.commissionBps()),
                    null,
                    null,
                    null,
                    null);
        }

        boolean hasStarted(Instant now) {
            return acceptedAt != null
                    || readyAt != null
                    || (acceptWithin.isZero() && paidAt != null && !now.isBefore(paidAt.plus(STARTS_AFTER)));
        }

        boolean mustAccept() {
            return !acceptWithin.isZero() && acceptedAt == null;
        }
    }

    /**
     * @param settlementHeld true from a reported problem until a dispatcher's decision
     * @param goodsAdded what the customer has paid for goods since the first payment and before the pick-up
     * @param goodsAsked the price that the rider reported last, if it was over the budget
     */
    public record Progress(
            @Nullable Long batchId,

            int contactAttempts,
            @Nullable String storagePlace,
            boolean settlementHeld,
            int wrongCodes,
            @Nullable Proof proof,
            @Nullable Fen goodsCost,
            Fen goodsAdded,
            @Nullable Fen goodsAsked) {

        static final Progress NONE = new Progress(null, 0, null, false, 0, null, null, Fen.ZERO, null);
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
        return new Errand(
                order, consignment, price, at, pickUpWithin, terms, receiptCode, progress, kitchen, cancelRequest);
    }

    /** The same errand, after its order has moved on. */
    Errand with(Order moved) {
        return new Errand(
                moved,
                consignment,
                price,
                appointmentAt,
                pickUpWithin,
                terms,
                receiptCode,
                progress,
                kitchen,
                cancelRequest);
    }

    /** Whether the rider pays for goods, and is paid back out of the customer's money. */
    boolean isPurchase() {
        return order.merchantId() == null
                && (consignment.type() == ErrandType.BUY || !price.goods().isZero());
    }

    /** What the customer has paid for the goods in advance. */
    Fen goodsBudget() {
        return price.goods().plus(progress.goodsAdded());
    }

    /** The merchant or the rider who has begun to spend on an order that is not picked up yet. */
    Optional<Caller> startedBy(Instant now) {
        if (order.merchantId() != null) {
            return Optional.of(Caller.merchant(order.merchantId()))
                    .filter(merchant -> (order.status() == OrderStatus.PAID || order.status() == OrderStatus.ACCEPTED)
                            && kitchen.hasStarted(now));
        }
        return isPurchase() && order.status() == OrderStatus.ACCEPTED && now.isAfter(endOfFreeCancelling())
                ? Optional.of(Caller.courier(order.holder()))
                : Optional.empty();
    }

    boolean isAskedToCancel() {
        return cancelRequest != null && cancelRequest.status() == CancelRequest.Status.OPEN;
    }

    private Instant endOfFreeCancelling() {
        return order.state().since().plusSeconds(terms.freeCancelSeconds());
    }

    /** What goes to whoever supplied the goods out of the budget. Anything beyond it is a charge. */
    Fen goodsShare() {
        return goodsBudget()
                .atMost(requireNonNullElse(progress.goodsCost(), goodsBudget()))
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
                ? Optional.of(endOfFreeCancelling())
                : Optional.empty();
    }

    ServiceRange range() {
        return new ServiceRange.OnCampus(consignment.campusId(), isPurchase() && order.status() != OrderStatus.PICKED);
    }
}
