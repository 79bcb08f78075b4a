package dev.baton.core;

import java.util.List;

/** Why a request was refused. Apps switch on these names. */
public enum Code {
    INVALID_REQUEST(400),
    IDEMPOTENCY_KEY_MISSING(400),

    UNAUTHENTICATED(401),
    BAD_SIGNATURE(401),

    FORBIDDEN(403),
    NOT_YOUR_ORDER(403),
    COURIER_UNKNOWN(403),
    COURIER_DISABLED(403),
    COURIER_OFFLINE(403),
    COURIER_NOT_APPROVED(403),
    ONLINE_ORDERS_OFF(403),
    ACCOUNT_BLOCKED(403),
    WRONG_CAMPUS(403),
    OUT_OF_RANGE(403),
    NOT_OFFERED(403),
    CUSTOMER_BLOCKED(403),
    WALLET_IN_DEBT(403),
    TOO_MANY_RELEASES(403),
    ABOVE_YOUR_LIMIT(403),

    NOT_FOUND(404),

    OUT_OF_ORDER(409),
    ALREADY_TAKEN(409),
    BEING_TAKEN(409),
    COURIER_BUSY(409),
    ORDER_EXISTS(409),
    UNPAID_ORDER(409),
    MERCHANT_CLOSED(409),
    SOLD_OUT(409),
    PRICE_CHANGED(409),
    ALREADY_STARTED(409),
    TAKEN_BY_A_COLLEAGUE(409),
    PAYEE_CHANGED(409),

    CHANGED_MEANWHILE(412),
    TOO_LARGE(413),

    REQUEST_CONFLICT(422),
    WRONG_BUILDING(422),
    WRONG_PICKUP_CODE(422),
    PARCEL_COUNT_MISMATCH(422),
    AMOUNT_MISMATCH(422),
    INSUFFICIENT_BALANCE(422),
    REFUND_TOO_LARGE(422),
    PURPOSE_NOT_ALLOWED(422),
    PROOF_MISSING(422),
    WRONG_RECEIPT_CODE(422),
    TOO_FAR(422),
    OVER_BUDGET(422),
    BELOW_MINIMUM(422),
    GRANT_TOO_LARGE(422),

    RATE_LIMITED(429),
    INTERNAL_ERROR(500),
    UNAVAILABLE(503);

    private final int httpStatus;

    Code(int httpStatus) {
        this.httpStatus = httpStatus;
    }

    public int httpStatus() {
        return httpStatus;
    }

    public Refusal because(String zh, String en, Object... arguments) {
        return because(new Bilingual(zh, en).with(arguments));
    }

    public Refusal because(Bilingual detail) {
        return new Refusal(this, detail, List.of(), null);
    }
}
