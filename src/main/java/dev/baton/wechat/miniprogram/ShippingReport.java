package dev.baton.wechat.miniprogram;

import dev.baton.core.OrderNo;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What WeChat must be told before it releases a payment. {@code remark} is WeChat's last answer, if that was not a
 * success.
 */
public record ShippingReport(
        String transactionId,
        OrderNo orderNo,
        String appId,
        String openid,
        State state,
        Instant paidAt,
        Refund refund,
        boolean shipped,
        @Nullable Instant bookedFor,
        @Nullable Instant promisedFor,
        @Nullable String remark) {

    /** Of the whole payment, and by WeChat itself. One that staff have paid by hand leaves the money frozen there. */
    public enum Refund {
        NONE,
        UNDER_WAY,
        MADE
    }

    public enum State {
        /** It is not known yet whether the mini-program is under trade management. */
        NEW,
        DUE,
        REFUSED,
        REPORTED,
        NOT_NEEDED
    }
}
