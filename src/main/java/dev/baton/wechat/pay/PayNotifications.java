package dev.baton.wechat.pay;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.wechat.pay.java.core.exception.DecryptionException;
import com.wechat.pay.java.core.http.Constant;
import com.wechat.pay.java.core.notification.Notification;
import com.wechat.pay.java.core.notification.NotificationParser;
import com.wechat.pay.java.core.notification.RequestParam;
import com.wechat.pay.java.core.util.GsonUtil;
import com.wechat.pay.java.service.payments.model.Transaction;
import com.wechat.pay.java.service.refund.model.RefundNotification;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Service;

/** Verifies and decrypts WeChat Pay's notifications, and passes each to the payment, refund or transfer service. */
@Service
public class PayNotifications {
    private static final Logger log = LoggerFactory.getLogger(PayNotifications.class);

    /** The largest allowed difference between WeChat's clock and ours. */
    static final Duration WINDOW = Duration.ofMinutes(5);

    /** A refund notification has no appid, and a transfer notification may spell the merchant id field either way. */
    private record Addressee(
            @Nullable String mchid,
            @Nullable String mchId,
            @Nullable String appid) {}

    private final WechatPay wechat;
    private final Trades trades;
    private final WechatRefunds refunds;
    private final Transfers transfers;
    private final Clock clock;

    PayNotifications(WechatPay wechat, Trades trades, WechatRefunds refunds, Transfers transfers, Clock clock) {
        this.wechat = wechat;
        this.trades = trades;
        this.refunds = refunds;
        this.transfers = transfers;
        this.clock = clock;
    }

    /** Returns after all changes are committed. Duplicates, and event types that Baton does not use, are ignored. */
    public void receive(String body, UnaryOperator<@Nullable String> header) {
        JsonObject resource = open(body, header);
        Gson gson = GsonUtil.getGson();
        String event = String.valueOf(gson.fromJson(body, Notification.class).getEventType());
        boolean payment = event.equals("TRANSACTION.SUCCESS");
        requireOurs(gson.fromJson(resource, Addressee.class), payment);
        if (payment) {
            trades.record(gson.fromJson(resource, Transaction.class));
        } else if (event.startsWith("REFUND.")) {
            refunds.record(gson.fromJson(resource, RefundNotification.class));
        } else if (event.equals("MCHTRANSFER.BILL.FINISHED")) {
            transfers.record(gson.fromJson(resource, Transfers.Transfer.class));
        }
    }

    private JsonObject open(String body, UnaryOperator<@Nullable String> header) {
        var parser = new NotificationParser(wechat.keys());
        String timestamp = header.apply(Constant.WECHAT_PAY_TIMESTAMP);
        try {
            // Check the timestamp here, because the SDK would accept a replayed notification of any age.
            if (timestamp != null
                    && Duration.between(Instant.ofEpochSecond(Long.parseLong(timestamp)), clock.instant())
                                    .abs()
                                    .compareTo(WINDOW)
                            <= 0) {
                return parser.parse(
                        new RequestParam.Builder()
                                .timestamp(timestamp)
                                .nonce(header.apply(Constant.WECHAT_PAY_NONCE))
                                .serialNumber(header.apply(Constant.WECHAT_PAY_SERIAL))
                                .signature(header.apply(Constant.WECHAT_PAY_SIGNATURE))
                                .body(body)
                                .build(),
                        JsonObject.class);
            }
        } catch (DecryptionException wrongKey) {
            log.error("A notification that WeChat has signed cannot be decrypted: check baton.wechat.pay.api-v3-key");
            throw Code.BAD_SIGNATURE.because("无法解密通知", "The content cannot be decrypted");
        } catch (RuntimeException unusable) {
            // The SDK throws many exception types for bad input, including NullPointerException.
            throw Code.BAD_SIGNATURE.because("签名不对或无法解密", "The signature is wrong, or the content cannot be decrypted");
        }
        throw Code.BAD_SIGNATURE.because("时间戳缺失或已过期", "The timestamp is missing or stale");
    }

    private void requireOurs(Addressee named, boolean withApp) {
        String merchant = named.mchid() == null ? named.mchId() : named.mchid();
        if (!wechat.account().merchantId().equals(merchant) || (withApp && !wechat.isOurs(named.appid()))) {
            throw Code.FORBIDDEN.because("该通知属于别的商户或应用", "This notification is for another merchant or app");
        }
    }

    static void requireAmount(Fen ours, long theirs) {
        if (ours.value() != theirs) {
            throw Code.AMOUNT_MISMATCH.because("金额不符：应为 %s 元", "Wrong amount: it should be %s yuan", ours.yuan());
        }
    }

    static @Nullable Instant time(@Nullable String rfc3339) {
        return rfc3339 == null ? null : OffsetDateTime.parse(rfc3339).toInstant();
    }
}
