package dev.baton.wechat.pay;

import dev.baton.notification.webhook.Webhooks;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.GoLiveCheck;
import dev.baton.print.paper.Item;
import java.util.stream.Stream;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Whether money can come in and go out, and what WeChat Pay still needs. */
@Component
class PayCheck implements GoLiveCheck {

    private final WechatPay wechat;
    private final TransferTerms terms;
    private final Jdbc jdbc;
    private final boolean licenceChecked;
    private final Webhooks webhooks;

    PayCheck(
            WechatPay wechat,
            TransferTerms terms,
            Jdbc jdbc,
            @Value("${baton.wechat.licence-checked:false}") boolean licenceChecked,
            Webhooks webhooks) {
        this.wechat = wechat;
        this.terms = terms;
        this.jdbc = jdbc;
        this.licenceChecked = licenceChecked;
        this.webhooks = webhooks;
    }

    @Override
    public Stream<Item> items() {
        boolean transfers = wechat.isOn() && !wechat.account().transferSceneId().isBlank();
        Stream<Item> providers = Stream.of(
                Item.of(
                        "PAYMENTS",
                        null,
                        wechat.isOn() || webhooks.hasSubscriber("refund.requested"),
                        "设置微信支付，或登记收银服务的 webhook，否则无法收款和退款",
                        "Set up WeChat Pay or register your cashier's webhook, or nobody can pay and be refunded"),
                Item.of(
                        "PAYOUTS",
                        null,
                        transfers || webhooks.hasSubscriber("payout.requested"),
                        "设置微信转账，或登记收银服务的 webhook，否则无法提现",
                        "Set up WeChat's transfers or register your cashier's webhook, or no withdrawal is paid"));
        return wechat.isOn() ? Stream.concat(providers, aboutWechat(transfers)) : providers;
    }

    private Stream<Item> aboutWechat(boolean transfers) {
        boolean merchants = jdbc.exists("select from merchant");
        return Stream.of(
                Item.of(
                        "WECHAT_PAYMENT",
                        null,
                        jdbc.exists("select from payment where provider = 'WECHAT'"),
                        "用微信真实支付一笔小额订单",
                        "Pay one small order with WeChat for real"),
                Item.of(
                        "WECHAT_TRANSFER",
                        null,
                        !transfers
                                || jdbc.exists(
                                        "select from withdrawal where provider = 'WECHAT' and status = 'SUCCEEDED'"),
                        "如经微信提现，请真实提现一次（用未冻结的收入），并把限额填入 baton.wechat.transfers",
                        "If WeChat pays withdrawals, make one for real from earnings that are not on hold, and put your limits in baton.wechat.transfers"),
                Item.of(
                        "WECHAT_MERCHANT_SCENE",
                        null,
                        !transfers || !merchants || !terms.merchantSceneId().isBlank(),
                        "向商家转账须用“采购货款”场景：请设置 baton.wechat.transfers.merchant-scene-id",
                        "Transfers to merchants need the scene 采购货款: set baton.wechat.transfers.merchant-scene-id"),
                Item.of(
                        "WECHAT_LICENCE",
                        null,
                        !merchants || licenceChecked,
                        "用一个商户号代收商家货款再转给商家，可能需要支付牌照（“二清”），否则资金可能被冻结。请先咨询专业人士，再设置 baton.wechat.licence-checked=true",
                        "Collecting merchants' takings under one merchant id and passing them on may need a payment licence (二清), or the funds may be frozen. Take advice, then set baton.wechat.licence-checked=true"));
    }
}
