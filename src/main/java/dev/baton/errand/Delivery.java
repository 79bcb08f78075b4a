package dev.baton.errand;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the handover to the recipient has gone.
 *
 * @param wrongCodes a fingerprint of each attempt with a wrong receipt code, so that a retry counts once
 * @param settlementBlocked true from a reported problem until a dispatcher's decision
 */
public record Delivery(
        @Nullable ReceiptCode receiptCode,
        int contactAttempts,
        @Nullable String storagePlace,
        List<String> wrongCodes,
        @Nullable Proof proof,
        boolean settlementBlocked) {

    /** What showed that the parcel arrived. */
    @Schema(name = "GivenProof")
    public enum Proof {
        CODE,
        PHOTO,
        DISPATCHER
    }

    public static Delivery awaited(@Nullable ReceiptCode code) {
        return new Delivery(code, 0, null, List.of(), null, false);
    }

    /** Without a place, the parcel stays where it was stored before. */
    public Delivery attempted(@Nullable String place) {
        String stored = place == null ? storagePlace : place;
        return new Delivery(receiptCode, contactAttempts + 1, stored, wrongCodes, proof, settlementBlocked);
    }

    public Delivery withWrongCodes(List<String> attempts) {
        return new Delivery(receiptCode, contactAttempts, storagePlace, attempts, proof, settlementBlocked);
    }

    public Delivery provedBy(Proof given) {
        return new Delivery(receiptCode, contactAttempts, storagePlace, wrongCodes, given, settlementBlocked);
    }

    public Delivery blocking(boolean settlement) {
        return new Delivery(receiptCode, contactAttempts, storagePlace, wrongCodes, proof, settlement);
    }
}
