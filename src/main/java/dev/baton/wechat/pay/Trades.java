package dev.baton.wechat.pay;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.wechat.pay.java.service.payments.jsapi.model.CloseOrderRequest;
import com.wechat.pay.java.service.payments.jsapi.model.PrepayRequest;
import com.wechat.pay.java.service.payments.jsapi.model.QueryOrderByOutTradeNoRequest;
import com.wechat.pay.java.service.payments.model.Transaction;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payment.Checkouts;
import dev.baton.money.payment.Checkouts.Checkout;
import dev.baton.money.payment.Payments;
import dev.baton.money.payment.Receipt;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.order.OrderTable;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.outbox.Subscription;
import dev.baton.wechat.WechatOutage;
import dev.baton.wechat.miniprogram.ShippingReports;
import dev.baton.wechat.miniprogram.WechatLinks;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * Takes payments through WeChat Pay. Notifications only speed things up: each trade is also polled until it has ended.
 */
@Service
public class Trades {
    private static final Duration FIRST_QUERY_AFTER = Duration.ofSeconds(20);

    /** The parameters of {@code wx.requestPayment}. */
    public record PaymentParameters(
            String appId,
            String timeStamp,
            String nonceStr,
            @JsonProperty("package") String packageValue,
            String signType,
            String paySign) {}

    /** {@code parameters} is null if the request is a repeat and the order no longer awaits payment. */
    public record Prepaid(
            @JsonUnwrapped @Nullable PaymentParameters parameters, OrderStatus status, boolean duplicate) {}

    record FollowUp(String tradeNo) {
        static final String TYPE = "wechat.trade";
    }

    private final WechatPay wechat;
    private final RequestKeys keys;
    private final OrderTable orders;
    private final Checkouts checkouts;
    private final Payments payments;
    private final WechatLinks links;
    private final OutboundCalls calls;
    private final ShippingReports shipping;

    Trades(
            WechatPay wechat,
            RequestKeys keys,
            OrderTable orders,
            Checkouts checkouts,
            Payments payments,
            WechatLinks links,
            OutboundCalls calls,
            ShippingReports shipping) {
        this.wechat = wechat;
        this.keys = keys;
        this.orders = orders;
        this.checkouts = checkouts;
        this.payments = payments;
        this.links = links;
        this.calls = calls;
        this.shipping = shipping;
    }

    /**
     * WeChat keeps one trade for each trade number, so a repeated request cannot cause a second payment, whatever its
     * idempotency key.
     */
    public Prepaid prepay(RequestKey key, OrderNo orderNo, @Nullable String chargeNo, @Nullable String appId) {
        wechat.keys();
        boolean replay = keys.isReplay(key, requireNonNullElse(chargeNo, ""), orderNo.value());
        try {
            Order order = orders.getFor(key.caller(), orderNo);
            boolean over = replay && checkouts.amountDue(order, chargeNo).isEmpty();
            return new Prepaid(
                    over
                            ? null
                            : prepay(
                                    order,
                                    chargeNo,
                                    payerOf(key.caller(), appId).orElseThrow(Trades::notLinked)),
                    order.status(),
                    replay);
        } catch (Refusal | RetryLater failure) {
            if (!replay) {
                keys.release(key);
            }
            throw failure instanceof RetryLater open ? WechatOutage.refusal(open) : failure;
        }
    }

    public boolean canPay(Caller customer, @Nullable String appId) {
        return wechat.isOn() && payerOf(customer, appId).isPresent();
    }

    private Optional<WechatLinks.User> payerOf(Caller customer, @Nullable String appId) {
        return appId == null ? links.userOf(customer) : links.userOf(customer, appId);
    }

    private static Refusal notLinked() {
        return Code.FORBIDDEN.because("请先用微信登录再支付", "Sign in with WeChat before paying with it");
    }

    private PaymentParameters prepay(Order order, @Nullable String chargeNo, WechatLinks.User user) {
        if (checkouts.amountDue(order, chargeNo).orElse(order.amount()).value() > Integer.MAX_VALUE) {
            throw Code.TOO_LARGE.because("金额超出微信支付的上限", "The amount is more than WeChat Pay takes");
        }
        Checkouts.Due due = checkouts.begin(order.no(), chargeNo, user.appId());
        try {
            return place(due, order, user);
        } catch (RetryLater refused) {
            // The trade may have been paid without Baton knowing, or have expired after a week.
            if (!hasEnded(due.checkout())) {
                throw refused;
            }
            return place(checkouts.begin(order.no(), chargeNo, user.appId()), order, user);
        }
    }

    private PaymentParameters place(Checkouts.Due due, Order order, WechatLinks.User user) {
        var amount = new com.wechat.pay.java.service.payments.jsapi.model.Amount();
        amount.setTotal(Math.toIntExact(due.amount().value()));
        var payer = new com.wechat.pay.java.service.payments.jsapi.model.Payer();
        payer.setOpenid(user.openid());
        var request = new PrepayRequest();
        request.setAppid(user.appId());
        request.setMchid(wechat.account().merchantId());
        request.setOutTradeNo(due.checkout().tradeNo());
        request.setDescription((order.kind() == OrderKind.RIDE ? "代驾 " : "跑腿 ") + order.no());
        request.setNotifyUrl(wechat.account().notifyUrl());
        request.setAmount(amount);
        request.setPayer(payer);
        var signed = wechat.call(sdk -> sdk.trades().prepayWithRequestPayment(request));
        return new PaymentParameters(
                signed.getAppId(),
                signed.getTimeStamp(),
                signed.getNonceStr(),
                signed.getPackageVal(),
                signed.getSignType(),
                signed.getPaySign());
    }

    @EventListener
    void watch(Checkouts.Begun event) {
        String tradeNo = event.checkout().tradeNo();
        calls.make(FollowUp.TYPE, tradeNo, new FollowUp(tradeNo), FIRST_QUERY_AFTER);
    }

    @EventListener
    void makeDueNow(Checkouts.Closing event) {
        calls.makeDueNow(FollowUp.TYPE, event.checkout().tradeNo());
    }

    @Bean
    Subscription<FollowUp> followUpTrades() {
        return new Subscription<>(
                FollowUp.TYPE,
                FollowUp.class,
                watch -> checkouts.find(watch.tradeNo()).filter(Checkout::open).ifPresent(this::follow));
    }

    private void follow(Checkout checkout) {
        if (hasEnded(checkout)) {
            return;
        }
        if (!checkout.closing()
                && checkouts
                        .amountDue(orders.get(checkout.orderNo()), checkout.chargeNo())
                        .isPresent()) {
            throw new RetryLater("NOTPAY");
        }
        // WeChat refuses to close the trade if the customer has just paid; the next query then finds the payment.
        var close = new CloseOrderRequest();
        close.setMchid(wechat.account().merchantId());
        close.setOutTradeNo(checkout.tradeNo());
        wechat.find(sdk -> {
            sdk.trades().closeOrder(close);
            return close;
        });
        checkouts.close(checkout);
    }

    private boolean hasEnded(Checkout checkout) {
        var query = new QueryOrderByOutTradeNoRequest();
        query.setMchid(wechat.account().merchantId());
        query.setOutTradeNo(checkout.tradeNo());
        Transaction trade =
                wechat.find(sdk -> sdk.trades().queryOrderByOutTradeNo(query)).orElse(null);
        if (trade != null && belongsToAnotherSystem(trade, checkout)) {
            checkouts.close(checkout);
            return true;
        }
        return trade != null && record(trade);
    }

    /**
     * Returns whether the trade belongs to another app or an earlier system of the same merchant, with which Baton
     * shares trade numbers.
     */
    private boolean belongsToAnotherSystem(Transaction trade, Checkout checkout) {
        Instant paidAt = PayNotifications.time(trade.getSuccessTime());
        Instant placedAt = orders.get(checkout.orderNo()).createdAt();
        return (trade.getAppid() != null && !wechat.isOurs(trade.getAppid()))
                || (paidAt != null && paidAt.isBefore(placedAt.minus(PayNotifications.WINDOW)));
    }

    /** Records the payment if the trade is paid, and returns whether the trade has ended. */
    boolean record(Transaction trade) {
        Optional<Checkout> checkout = checkouts.find(trade.getOutTradeNo());
        boolean paid = trade.getTradeState() == Transaction.TradeStateEnum.SUCCESS
                || trade.getTradeState() == Transaction.TradeStateEnum.REFUND;
        if (paid) {
            OrderNo orderNo = checkout.map(Checkout::orderNo)
                    .or(() -> OrderNo.parse(trade.getOutTradeNo()))
                    .orElseThrow(OrderTable::notFound);
            // Use total rather than payer_total, which excludes the part paid by coupon.
            Fen amount = Fen.of(trade.getAmount().getTotal());
            Payments.Booked booked = payments.receive(
                    Provider.WECHAT,
                    orderNo,
                    new Receipt(
                            trade.getTransactionId(),
                            amount,
                            checkout.map(Checkout::chargeNo).orElse(null),
                            PayNotifications.time(trade.getSuccessTime())));
            if (booked.order() != null && trade.getPayer() != null && wechat.isMiniProgram(trade.getAppid())) {
                shipping.expect(
                        trade.getTransactionId(),
                        trade.getAppid(),
                        trade.getPayer().getOpenid());
            }
        }
        boolean ended = paid || trade.getTradeState() == Transaction.TradeStateEnum.CLOSED;
        checkout.filter(known -> ended && known.open()).ifPresent(checkouts::close);
        return ended;
    }
}
