package dev.baton.parties.campus;

import dev.baton.core.Fen;
import dev.baton.platform.support.Json;
import org.springframework.util.ConcurrentLruCache;

/**
 * A campus's rules for errands that go wrong. An order keeps those under which it was placed. Zero switches a number
 * off.
 *
 * @param holdEarningsSeconds how long after completion nobody can withdraw what they got from the order
 * @param cancelFeeFen what a rider keeps if the customer cancels later than {@code freeCancelSeconds} after ACCEPT
 * @param askAfterSeconds how long an order may lie in the pool before a dispatcher is asked
 * @param payWithinSeconds this and the next three replace a deadline of the diagram or the settings, unless they are
 *     zero
 */
public record ErrandTerms(
        DeliveryProof deliveryProof,
        boolean riderMaySettle,
        int holdEarningsSeconds,
        Fen cancelFeeFen,
        int freeCancelSeconds,
        int askAfterSeconds,
        int payWithinSeconds,
        int poolForSeconds,
        int deliverWithinSeconds,
        int settleAfterSeconds) {

    /** What a new campus gets. The hold lasts as long as a customer may complain. */
    public static final ErrandTerms DEFAULTS =
            new ErrandTerms(DeliveryProof.CODE_OR_PHOTO, false, 3 * 86_400, Fen.of(200), 120, 300, 0, 0, 0, 0);

    private static final ErrandTerms OFF = new ErrandTerms(DeliveryProof.NONE, true, 0, Fen.ZERO, 0, 0, 0, 0, 0, 0);

    /** Each message reads its order's terms, and all orders of a campus have the same. */
    private static final ConcurrentLruCache<String, ErrandTerms> PARSED =
            new ConcurrentLruCache<>(256, json -> Json.readOver(OFF, json, ErrandTerms.class));

    public enum DeliveryProof {
        NONE,
        CODE,
        PHOTO,
        CODE_OR_PHOTO;

        public boolean takesCode() {
            return this == CODE || this == CODE_OR_PHOTO;
        }

        public boolean takesPhoto() {
            return this == PHOTO || this == CODE_OR_PHOTO;
        }
    }

    /** A rule that the stored JSON does not mention is off. */
    public static ErrandTerms of(String json) {
        return PARSED.get(json);
    }
}
