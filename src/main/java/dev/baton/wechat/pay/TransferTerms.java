package dev.baton.wechat.pay;

import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import java.util.List;
import java.util.Optional;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** What WeChat allows the merchant id to transfer. The defaults are those of a new account. */
@ConfigurationProperties("baton.wechat.transfers")
record TransferTerms(
        @DefaultValue("10") long minFen,
        @DefaultValue("20000") long maxFen,
        @DefaultValue("200000") long payeeDailyFen,
        @DefaultValue("5000000") long dailyFen,
        @DefaultValue("") String merchantSceneId,
        @DefaultValue("") String compensationSceneId) {

    /** WeChat takes only each scene's own labels. */
    record Report(String infoType, String infoContent) {}

    record Scene(String id, List<Report> reports) {}

    /**
     * Empty if this role is paid through the cashier. A merchant without a scene of its own is paid under the
     * couriers'.
     */
    Optional<Scene> sceneFor(Role role, String earningsSceneId) {
        Scene scene = role == Role.CUSTOMER
                ? new Scene(compensationSceneId, List.of(new Report("赔付原因", "订单问题赔付")))
                : role == Role.MERCHANT && !merchantSceneId.isBlank()
                        ? new Scene(merchantSceneId, List.of(new Report("采购商品名称", "外卖商品")))
                        : new Scene(
                                earningsSceneId,
                                List.of(
                                        new Report("岗位类型", role == Role.MERCHANT ? "商家" : "配送员"),
                                        new Report("报酬说明", "订单收入")));
        return Optional.of(scene).filter(chosen -> !chosen.id().isBlank());
    }

    void check(Fen amount, Fen toPayeeToday, Fen toAllToday) {
        if (amount.value() < minFen || amount.value() > maxFen) {
            throw Refusal.invalid(
                    "amountFen",
                    "须在 %s 至 %s 元之间，这是微信的单笔限额；更多的请分几次提现",
                    "must be from %s to %s yuan, WeChat's limit for one transfer; withdraw more in several parts",
                    Fen.of(minFen).yuan(),
                    Fen.of(maxFen).yuan());
        }
        if (toPayeeToday.plus(amount).value() > payeeDailyFen) {
            throw Refusal.invalid(
                    "amountFen",
                    "今天最多还能提现 %s 元：微信每人每日限额 %s 元",
                    "can be at most %s yuan more today: WeChat pays one person %s yuan a day",
                    Fen.of(payeeDailyFen).beyond(toPayeeToday).yuan(),
                    Fen.of(payeeDailyFen).yuan());
        }
        if (toAllToday.plus(amount).value() > dailyFen) {
            throw Refusal.invalid(
                    "amountFen",
                    "超出平台今日在微信的转账额度（%s 元），请明天再提现",
                    "exceeds what WeChat lets the platform pay today (%s yuan); withdraw tomorrow",
                    Fen.of(dailyFen).yuan());
        }
    }
}
