package dev.baton.wechat.pay;

import com.wechat.pay.java.service.refund.model.AmountReq;
import com.wechat.pay.java.service.refund.model.QueryByOutRefundNoRequest;
import com.wechat.pay.java.service.refund.model.RefundNotification;
import com.wechat.pay.java.service.refund.model.Status;
import dev.baton.core.Fen;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payment.refund.Refund;
import dev.baton.money.payment.refund.RefundEvents;
import dev.baton.money.payment.refund.RefundResults;
import dev.baton.money.payment.refund.Refunds;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.outbox.Subscription;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * Makes refunds through WeChat Pay. Each attempt first queries WeChat for the refund, so a lost response or a crash
 * cannot repeat it.
 */
@Service
record WechatRefunds(WechatPay wechat, Refunds refunds, RefundResults answers, OutboundCalls calls) {
    /** A refund to a bank card takes up to three working days. */
    private static final Duration MAY_TAKE = Duration.ofDays(5);

    record FollowUp(String refundNo) {
        static final String TYPE = "wechat.refund";
    }

    /**
     * The number changes only after WeChat has closed an attempt as failed, because WeChat never pays a closed number.
     */
    private static String numberAtWechat(Refund refund) {
        return refund.refundNo() + (refund.failures() == 0 ? "" : "@" + refund.failures());
    }

    static String ourNumber(String numberAtWechat) {
        return numberAtWechat.replaceFirst("@[0-9]+$", "");
    }

    @EventListener
    void ask(RefundEvents.Requested event) {
        String no = event.refund().refundNo();
        if (event.refund().provider() == Provider.WECHAT) {
            calls.replace(FollowUp.TYPE, no, new FollowUp(no));
        }
    }

    @Bean
    Subscription<FollowUp> followUpRefunds() {
        return new Subscription<>(FollowUp.TYPE, FollowUp.class, followUp -> follow(refunds.get(followUp.refundNo())));
    }

    private void follow(Refund refund) {
        if (refund.status() == Refund.Status.SUCCEEDED || refund.status() == Refund.Status.FAILED) {
            return;
        }
        var query = new QueryByOutRefundNoRequest();
        query.setOutRefundNo(numberAtWechat(refund));
        var there = wechat.find(sdk -> sdk.refunds().queryByOutRefundNo(query)).orElseGet(() -> create(refund));
        Instant acceptedAt = PayNotifications.time(there.getCreateTime());
        if (acceptedAt != null) {
            refunds.markAccepted(
                    refund.refundNo(), acceptedAt, there.getStatus() == Status.PROCESSING ? MAY_TAKE : Duration.ZERO);
        }
        if (!record(there.getOutRefundNo(), there.getStatus())) {
            throw new RetryLater(String.valueOf(there.getStatus()));
        }
    }

    private com.wechat.pay.java.service.refund.model.Refund create(Refund refund) {
        if (refund.status() != Refund.Status.PENDING) {
            // Do not create the refund now: a dispatcher has the task and may be paying the customer by hand.
            throw new RetryLater(calls.lastRemark(refund.refundNo()).orElse("RESOURCE_NOT_EXISTS"));
        }
        var amount = new AmountReq();
        amount.setRefund(refund.amountFen().value());
        amount.setTotal(refund.paid().value());
        amount.setCurrency("CNY");
        var request = new com.wechat.pay.java.service.refund.model.CreateRequest();
        request.setTransactionId(refund.transactionId());
        request.setOutRefundNo(numberAtWechat(refund));
        request.setNotifyUrl(wechat.account().notifyUrl());
        request.setAmount(amount);
        return wechat.call(sdk -> sdk.refunds().create(request));
    }

    void record(RefundNotification notice) {
        String no = ourNumber(notice.getOutRefundNo());
        if (notice.getRefundStatus() == Status.SUCCESS && !answers.knows(no)) {
            answers.noteUnknown(no, Fen.of(notice.getAmount().getRefund()));
            return;
        }
        Refund refund = refunds.get(no);
        PayNotifications.requireAmount(refund.amountFen(), notice.getAmount().getRefund());
        record(notice.getOutRefundNo(), notice.getRefundStatus());
    }

    /**
     * Returns whether the refund has ended. An ABNORMAL refund has not: the money has left the merchant but has not
     * reached the customer.
     */
    private boolean record(String numberAtWechat, @Nullable Status status) {
        String no = ourNumber(numberAtWechat);
        if (status == Status.SUCCESS) {
            answers.succeeded(Provider.WECHAT, no);
        } else if (status == Status.CLOSED) {
            answers.failed(Provider.WECHAT, no, numberAtWechat);
        } else if (status == Status.ABNORMAL) {
            answers.escalate(no);
        }
        return status == Status.SUCCESS || status == Status.CLOSED;
    }
}
