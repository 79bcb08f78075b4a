package dev.baton.wechat.miniprogram;

import dev.baton.core.OrderNo;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What WeChat must be told before it releases a payment. {@code remark} is its last word, if that was no success. */
public record ShippingReport(
        String transactionId,
        OrderNo orderNo,
        String appId,
        String openid,
        State state,
        Instant paidAt,
        boolean refunded,
        boolean shipped,
        @Nullable String remark) {

    public enum State {
        /** It is not known yet whether the mini-program is under trade management. */
        NEW,
        DUE,
        REFUSED,
        REPORTED,
        NOT_NEEDED
    }
}
