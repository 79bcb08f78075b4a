package dev.baton.platform.stafflog;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * Something that a member of staff has done.
 *
 * @param action what exactly, such as an outcome or a message's name
 * @param subject the number, the wallet or the record's path that it was done to
 */
public record StaffAction(
        Kind kind,
        String action,
        String subject,
        @Nullable String orderNo,
        @Nullable Fen amount,
        @Nullable String reason,
        @Nullable Object before,
        @Nullable Object after) {

    @Schema(name = "StaffActionKind")
    public enum Kind {
        DECISION,
        REFERRAL,
        MESSAGE,
        REFUND,
        CREDIT,
        GRANT,
        ADJUSTMENT,
        SETTING,
        ACCESS,
        EXPORT
    }

    public static StaffAction of(Kind kind, String action, String subject) {
        return new StaffAction(kind, action, subject, null, null, null, null, null);
    }

    public static StaffAction of(Kind kind, String action, OrderNo orderNo) {
        return of(kind, action, orderNo.value()).about(orderNo.value());
    }

    public StaffAction about(@Nullable String order) {
        return new StaffAction(kind, action, subject, order, amount, reason, before, after);
    }

    public StaffAction worth(Fen fen) {
        return new StaffAction(kind, action, subject, orderNo, fen, reason, before, after);
    }

    public StaffAction because(@Nullable String why) {
        return new StaffAction(kind, action, subject, orderNo, amount, why, before, after);
    }

    /** Both are records, and are stored as JSON. */
    public StaffAction changing(@Nullable Object from, @Nullable Object to) {
        return new StaffAction(kind, action, subject, orderNo, amount, reason, from, to);
    }
}
