package dev.baton.wechat.pay;

import com.wechat.pay.java.core.http.Constant;
import com.wechat.pay.java.core.http.HttpMethod;
import com.wechat.pay.java.core.http.HttpRequest;
import com.wechat.pay.java.core.http.JsonRequestBody;
import com.wechat.pay.java.core.http.MediaType;
import com.wechat.pay.java.core.util.GsonUtil;
import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.money.ledger.Provider;
import dev.baton.money.payout.PayoutAddresses;
import dev.baton.money.payout.PayoutEvents;
import dev.baton.money.payout.PayoutResults;
import dev.baton.money.payout.Withdrawal;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.outbox.Subscription;
import dev.baton.wechat.miniprogram.WechatLinks;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * Pays withdrawals by WeChat transfer, using the same number for every attempt. The SDK signs these calls but has no
 * service class for them.
 */
@Service
class Transfers implements PayoutAddresses {
    private static final String BILLS = "https://api.mch.weixin.qq.com/v3/fund-app/mch-transfer/transfer-bills";
    /** For amounts of this size or more, WeChat checks the payee's real name. */
    private static final long NAMED_FROM_FEN = 200_000;

    record FollowUp(String withdrawalNo) {
        static final String TYPE = "wechat.transfer";
    }

    /**
     * A transfer as WeChat reports it in a response or notification. Only the response to a transfer request has
     * {@code packageInfo}.
     */
    record Transfer(
            String outBillNo,
            String state,
            @Nullable String packageInfo,
            @Nullable Long transferAmount) {}

    private record Report(String infoType, String infoContent) {}

    private record NewTransfer(
            String appid,
            String outBillNo,
            String transferSceneId,
            String openid,
            @Nullable String userName,
            long transferAmount,
            String transferRemark,
            String notifyUrl,
            List<Report> transferSceneReportInfos) {}

    private final WechatPay wechat;
    private final WechatLinks links;
    private final PayoutResults answers;
    private final OutboundCalls calls;

    Transfers(WechatPay wechat, WechatLinks links, PayoutResults answers, OutboundCalls calls) {
        this.wechat = wechat;
        this.links = links;
        this.answers = answers;
        this.calls = calls;
    }

    @Override
    public Optional<Address> of(Caller payee, Fen amount) {
        Optional<String> openid =
                wechat.account().transferSceneId().isBlank() ? Optional.empty() : links.openidOf(payee);
        if (openid.isPresent() && payee.role() == Role.MERCHANT && amount.value() >= NAMED_FROM_FEN) {
            throw Refusal.invalid(
                    "amountFen",
                    "须少于 2000 元：更大的金额微信要核对实名，而商家登记的是店名",
                    "must be under 2,000 yuan: above that WeChat checks a person's name, and a merchant has a shop's");
        }
        return openid.map(value -> new Address(Provider.WECHAT, value));
    }

    @EventListener
    void ask(PayoutEvents.Requested event) {
        String no = event.withdrawal().withdrawalNo();
        if (event.withdrawal().provider() == Provider.WECHAT) {
            calls.cancel(FollowUp.TYPE, no);
            calls.make(FollowUp.TYPE, FollowUp.TYPE, no, new FollowUp(no), Duration.ZERO);
        }
    }

    @Bean
    Subscription<FollowUp> followUpTransfers() {
        return new Subscription<>(
                FollowUp.TYPE, FollowUp.class, followUp -> follow(answers.about(followUp.withdrawalNo())));
    }

    /**
     * Polling continues even after an admin has returned the amount to the wallet, for as long as WeChat could still
     * pay.
     */
    private void follow(Withdrawal withdrawal) {
        String no = withdrawal.withdrawalNo();
        if (withdrawal.status() == Withdrawal.Status.SUCCEEDED) {
            return;
        }
        Transfer there = wechat.find(sdk -> send(sdk, HttpMethod.GET, BILLS + "/out-bill-no/" + no, null))
                .orElse(null);
        // Repeating the request is also the only way to get the confirmation parameters if the first response was lost.
        if (withdrawal.status() == Withdrawal.Status.PENDING
                && (there == null || endOf(there).isEmpty())) {
            there = wechat.call(sdk -> send(sdk, HttpMethod.POST, BILLS, request(withdrawal)));
        }
        if (there == null ? !withdrawal.status().isFinal() : !record(there)) {
            throw new RetryLater(there == null ? calls.lastRemark(no).orElse("NOT_FOUND") : there.state());
        }
    }

    /** Passes the transfer's state to the payout process, and returns whether the transfer has ended. */
    boolean record(Transfer there) {
        Withdrawal withdrawal = answers.about(there.outBillNo());
        if (there.transferAmount() != null) {
            PayNotifications.requireAmount(withdrawal.amountFen(), there.transferAmount());
        }
        Optional<Withdrawal.Status> end = endOf(there);
        end.ifPresent(status -> answers.receive(Provider.WECHAT, there.outBillNo(), status));
        if (end.isEmpty() && there.packageInfo() != null) {
            answers.needsConfirmation(
                    there.outBillNo(),
                    new Withdrawal.Confirmation(wechat.account().merchantId(), wechat.appId(), there.packageInfo()));
        }
        return end.isPresent();
    }

    private static Optional<Withdrawal.Status> endOf(Transfer there) {
        return switch (there.state()) {
            case "SUCCESS" -> Optional.of(Withdrawal.Status.SUCCEEDED);
            case "FAIL", "CANCELLED" -> Optional.of(Withdrawal.Status.FAILED);
            default -> Optional.empty();
        };
    }

    private NewTransfer request(Withdrawal withdrawal) {
        long fen = withdrawal.amountFen().value();
        boolean merchant = withdrawal.payee().role() == Role.MERCHANT;
        return new NewTransfer(
                wechat.appId(),
                withdrawal.withdrawalNo(),
                wechat.account().transferSceneId(),
                withdrawal.address(),
                fen < NAMED_FROM_FEN
                        ? null
                        : wechat.keys()
                                .createEncryptor()
                                .encrypt(withdrawal.payee().name()),
                fen,
                "余额提现",
                wechat.account().notifyUrl(),
                List.of(new Report("岗位类型", merchant ? "商家" : "配送员"), new Report("报酬说明", "订单收入")));
    }

    private static Transfer send(WechatPay.Sdk sdk, HttpMethod method, String url, @Nullable NewTransfer body) {
        var request = new HttpRequest.Builder()
                .httpMethod(method)
                .url(url)
                .addHeader(Constant.ACCEPT, MediaType.APPLICATION_JSON.getValue());
        if (body != null) {
            request.body(
                    new JsonRequestBody.Builder().body(GsonUtil.toJson(body)).build());
        }
        return sdk.http().execute(request.build(), Transfer.class).getServiceResponse();
    }
}
