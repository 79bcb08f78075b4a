package dev.baton.wechat.miniprogram;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.support.BusinessZone;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.springframework.stereotype.Component;

/** WeChat's calls about shipping. Each throws {@link RetryLater} if WeChat is busy or silent. */
@Component
record ShippingCalls(MiniProgram wechat, BusinessZone zone) {
    /** Taken, or reported before. */
    private static final Set<Integer> DONE = Set.of(0, 10060023, 10060002, 10060003);

    /** Busy, or the payment has not reached that system yet. */
    private static final Set<Integer> LATER = Set.of(-1, 10060001, 10060012, 10060019);

    private static final int WRONG_STATE = 10060004;
    private static final int BY_TRANSACTION = 2;
    private static final int SAME_CITY = 2;
    private static final int NOTHING_PHYSICAL = 3;
    private static final int WHOLE = 1;

    private static final int PRE_SALE = 1;

    private record Question(String appid) {}

    private record Lookup(@JsonProperty("transaction_id") String transactionId) {}

    private record OrderKey(
            @JsonProperty("order_number_type") int type,
            @JsonProperty("transaction_id") String transactionId) {}

    private record Item(@JsonProperty("item_desc") String description) {}

    private record Payer(String openid) {}

    private record Upload(
            @JsonProperty("order_key") OrderKey key,
            @JsonProperty("logistics_type") int logistics,
            @JsonProperty("delivery_mode") int mode,
            @JsonProperty("shipping_list") List<Item> items,
            @JsonProperty("upload_time") String time,
            Payer payer) {}

    private record Declaration(
            @JsonProperty("order_id") String transactionId,
            int type,
            @JsonProperty("delay_to") long epochSecond) {}

    /** Empty if WeChat has the report now, and otherwise why it refuses it. */
    Optional<String> upload(ShippingReport report, Order order, Instant shippedAt) {
        MiniProgram.Answer answer = post(report, "upload_shipping_info", uploadOf(report, order, shippedAt));
        return DONE.contains(answer.errcode()) || (answer.errcode() == WRONG_STATE && isPastShipping(report))
                ? Optional.empty()
                : Optional.of(answer.remark());
    }

    /** Empty if WeChat now waits until this time, and otherwise why it will not. */
    Optional<String> declarePreSale(ShippingReport report, Instant until) {
        MiniProgram.Answer answer = post(
                report, "opspecialorder", new Declaration(report.transactionId(), PRE_SALE, until.getEpochSecond()));
        return answer.errcode() == 0 ? Optional.empty() : Optional.of(answer.remark());
    }

    private MiniProgram.Answer post(ShippingReport report, String call, Object body) {
        MiniProgram.Answer answer = wechat.post(report.appId(), "/wxa/sec/order/" + call, body);
        if (LATER.contains(answer.errcode())) {
            throw new RetryLater(answer.remark());
        }
        return answer;
    }

    private Upload uploadOf(ShippingReport report, Order order, Instant shippedAt) {
        boolean ride = order.kind() == OrderKind.RIDE;
        return new Upload(
                new OrderKey(BY_TRANSACTION, report.transactionId()),
                ride || order.status().isCalledOff() ? NOTHING_PHYSICAL : SAME_CITY,
                WHOLE,
                List.of(new Item((ride ? "代驾服务 " : "跑腿服务 ") + order.no())),
                zone.local(shippedAt).format(DateTimeFormatter.ofPattern("yyyy-MM-dd'T'HH:mm:ss.SSSxxx")),
                new Payer(report.openid()));
    }

    private boolean isPastShipping(ShippingReport report) {
        MiniProgram.Shipment there = wechat.post(
                        report.appId(), "/wxa/sec/order/get_order", new Lookup(report.transactionId()))
                .order();
        return there != null && there.state() > 1;
    }

    boolean isManaged(String appId) {
        return ask(appId, "is_trade_managed").tradeManaged();
    }

    boolean isAuthorised(String appId) {
        return ask(appId, "is_trade_management_confirmation_completed").completed();
    }

    private MiniProgram.Answer ask(String appId, String question) {
        return wechat.post(appId, "/wxa/sec/order/" + question, new Question(appId))
                .orRetryLater();
    }
}
