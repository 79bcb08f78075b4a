package dev.baton.wechat.pay;

import static java.util.Objects.requireNonNullElse;

import com.wechat.pay.java.core.exception.ServiceException;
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
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * Pays withdrawals by WeChat transfer, using the same number for every attempt. The SDK signs these calls but has no
 * service class for them.
 */
@Service
record Transfers(
        WechatPay wechat,
        WechatLinks links,
        PayoutResults answers,
        OutboundCalls calls,
        TransferTerms terms,
        WechatTransfersToday today)
        implements PayoutAddresses {
    private static final String BILLS = "https://api.mch.weixin.qq.com/v3/fund-app/mch-transfer/transfer-bills";
    /** For amounts of this size or more, WeChat checks the payee's real name. */
    private static final long NAMED_FROM_FEN = 200_000;

    /** Sending the same request again would not help. An empty account (NOT_ENOUGH) is for an admin to fill. */
    private static final Set<String> FINAL_REFUSALS =
            Set.of("INVALID_REQUEST", "PARAM_ERROR", "NO_AUTH", "APPID_MCHID_NOT_MATCH");

    private static final Duration LOOK_AGAIN_AFTER = Duration.ofMinutes(10);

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
            @Nullable Long transferAmount,
            @Nullable String failReason) {}

    private record NewTransfer(
            String appid,
            String outBillNo,
            String transferSceneId,
            String openid,
            @Nullable String userName,
            long transferAmount,
            String transferRemark,
            String notifyUrl,
            List<TransferTerms.Report> transferSceneReportInfos) {}

    @Override
    public Optional<Address> of(Caller payee, Fen amount) {
        Optional<WechatLinks.User> user = sceneFor(payee.role()).flatMap(scene -> links.userOf(payee));
        if (user.isPresent()) {
            terms.check(amount, today.sumFor(payee), today.sumFor(null));
            if (payee.role() != Role.COURIER && amount.value() >= NAMED_FROM_FEN) {
                throw Refusal.invalid(
                        "amountFen",
                        "须少于 2000 元：更大的金额微信要核对实名，而这里没有登记您的姓名",
                        "must be under 2,000 yuan: above that WeChat checks a person's name, and yours is not on record here");
            }
        }
        return user.map(linked -> new Address(Provider.WECHAT, linked.appId() + "/" + linked.openid()));
    }

    @Override
    public boolean isCurrent(Withdrawal withdrawal) {
        return withdrawal.provider() != Provider.WECHAT
                || links.userOf(withdrawal.payee().caller())
                        .filter(linked ->
                                linked.openid().equals(payeeOf(withdrawal).openid()))
                        .isPresent();
    }

    private Optional<TransferTerms.Scene> sceneFor(Role role) {
        return terms.sceneFor(role, wechat.account().transferSceneId());
    }

    /** An address from the time of a single mini-program is a bare openid. */
    private WechatLinks.User payeeOf(Withdrawal withdrawal) {
        String[] parts = withdrawal.address().split("/", 2);
        return new WechatLinks.User(parts.length == 1 ? wechat.firstAppId() : parts[0], parts[parts.length - 1], null);
    }

    @EventListener
    void ask(PayoutEvents.Requested event) {
        String no = event.withdrawal().withdrawalNo();
        if (event.withdrawal().provider() == Provider.WECHAT) {
            calls.replace(FollowUp.TYPE, no, new FollowUp(no));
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
        Transfer there = query(no).orElse(null);
        boolean open = there == null || endOf(there).isEmpty();
        if (open && !withdrawal.status().isFinal() && !isCurrent(withdrawal)) {
            if (there == null) {
                throw new RetryLater("收款人的微信已解绑 / the payee has been unlinked from this WeChat user");
            }
            there = cancel(no);
        } else if (open && withdrawal.status() == Withdrawal.Status.PENDING) {
            there = there == null ? create(withdrawal) : askAgain(withdrawal, there);
        }
        if (there == null ? !withdrawal.status().isFinal() : !record(there)) {
            throw new RetryLater(there == null ? calls.lastRemark(no).orElse("NOT_FOUND") : there.state());
        }
    }

    private Optional<Transfer> query(String no) {
        return wechat.find(sdk -> send(sdk, HttpMethod.GET, BILLS + "/out-bill-no/" + no, null));
    }

    /** It takes effect later, and not at all if the payee has just confirmed. */
    private Transfer cancel(String no) {
        return wechat.call(sdk -> send(sdk, HttpMethod.POST, BILLS + "/out-bill-no/" + no + "/cancel", Map.of()));
    }

    /**
     * A refusal is a failure only if WeChat says afterwards that it has no transfer of this number. It is asked once
     * more later.
     */
    private Transfer create(Withdrawal withdrawal) {
        String no = withdrawal.withdrawalNo();
        return wechat.call(sdk -> {
            try {
                return send(sdk, HttpMethod.POST, BILLS, request(withdrawal));
            } catch (ServiceException refused) {
                if (!FINAL_REFUSALS.contains(String.valueOf(refused.getErrorCode()))) {
                    throw refused;
                }
                return query(no).orElseGet(() -> {
                    calls.make(FollowUp.TYPE, no, new FollowUp(no), LOOK_AGAIN_AFTER);
                    return new Transfer(
                            no, "FAIL", null, null, refused.getErrorCode() + ": " + refused.getErrorMessage());
                });
            }
        });
    }

    /**
     * The reply with the confirmation's parameters was lost, and only a repeat can bring them. If it does not, the
     * payee could never confirm, so the transfer is cancelled and they can withdraw again today.
     */
    private Transfer askAgain(Withdrawal withdrawal, Transfer there) {
        Transfer again = wechat.call(sdk -> {
            try {
                return send(sdk, HttpMethod.POST, BILLS, request(withdrawal));
            } catch (ServiceException refused) {
                if (!"ALREADY_EXISTS".equals(refused.getErrorCode())) {
                    throw refused;
                }
                return there;
            }
        });
        return again.packageInfo() == null && again.state().equals("WAIT_USER_CONFIRM")
                ? cancel(withdrawal.withdrawalNo())
                : again;
    }

    /** Passes the transfer's state to the payout process, and returns whether the transfer has ended. */
    boolean record(Transfer there) {
        if (there.state().equals("SUCCESS") && !answers.knows(there.outBillNo())) {
            answers.noteUnknown(
                    there.outBillNo(), there.transferAmount() == null ? null : Fen.of(there.transferAmount()));
            return true;
        }
        Withdrawal withdrawal = answers.about(there.outBillNo());
        if (there.transferAmount() != null) {
            PayNotifications.requireAmount(withdrawal.amountFen(), there.transferAmount());
        }
        Optional<Withdrawal.Status> end = endOf(there);
        if (end.filter(Withdrawal.Status.FAILED::equals).isPresent()) {
            String reason = requireNonNullElse(there.failReason(), there.state());
            answers.explain(there.outBillNo(), reason, TransferAdvice.about(reason));
        }
        end.ifPresent(status -> answers.receive(Provider.WECHAT, there.outBillNo(), status));
        if (end.isEmpty() && there.packageInfo() != null) {
            answers.needsConfirmation(
                    there.outBillNo(),
                    new Withdrawal.Confirmation(
                            wechat.account().merchantId(), payeeOf(withdrawal).appId(), there.packageInfo()));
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
        TransferTerms.Scene scene = sceneFor(withdrawal.payee().role())
                .orElseThrow(() -> new RetryLater("转账场景已从设置中删除 / its transfer scene is no longer set"));
        return new NewTransfer(
                payeeOf(withdrawal).appId(),
                withdrawal.withdrawalNo(),
                scene.id(),
                payeeOf(withdrawal).openid(),
                fen < NAMED_FROM_FEN
                        ? null
                        : wechat.keys()
                                .createEncryptor()
                                .encrypt(withdrawal.payee().name()),
                fen,
                "余额提现",
                wechat.account().notifyUrl(),
                scene.reports());
    }

    private static Transfer send(WechatPay.Sdk sdk, HttpMethod method, String url, @Nullable Object body) {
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
