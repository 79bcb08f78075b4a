package dev.baton.money.settlement;

import dev.baton.core.Bilingual;
import dev.baton.money.ledger.Account;
import dev.baton.notification.feed.Notice;
import dev.baton.order.Order;
import java.util.Locale;
import java.util.Optional;

/** Tells people about the changes to their wallet that they could not expect from the order's price. */
final class SettlementNotices {
    private SettlementNotices() {}

    static Optional<Notice> of(Order order, Settlement.Share share) {
        Bilingual text = switch (share.kind()) {
            case LIABILITY ->
                new Bilingual("订单 %s：由您承担 %s 元，已从钱包扣除", "Order %s: you bear %s yuan, which is taken from your wallet");
            case COMPENSATION ->
                new Bilingual("订单 %s：赔偿 %s 元已存入您的钱包", "Order %s: a compensation of %s yuan is in your wallet");
            case SHARE, CANCEL_FEE, TOP_UP -> new Bilingual("订单 %s：%s 元已存入您的钱包", "Order %s: %s yuan is in your wallet");
            default -> null;
        };
        return text != null && share.account() instanceof Account.Wallet wallet
                ? Optional.of(new Notice(
                        wallet.owner(),
                        "wallet." + share.kind().name().toLowerCase(Locale.ROOT),
                        order.no(),
                        text.with(order.no(), share.amount().yuan())))
                : Optional.empty();
    }
}
