package dev.baton.app;

import dev.baton.platform.support.GoLiveCheck;
import dev.baton.print.paper.Item;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** What the apps still lack. */
@Component
record AppCheck(AppSettingsTable table, PaymentStarts payments) implements GoLiveCheck {

    @Override
    public Stream<Item> items() {
        AppSettings settings = table.get();
        Item named = Item.of(
                "APP",
                null,
                settings.helpPhone() != null && settings.terms() != null,
                "为应用填写名称、客服电话和服务条款",
                "Give the apps your name, a help phone and your terms");
        Item payable = Item.of(
                "APP_CHECKOUT",
                null,
                payments.isSetUp(),
                "请在 application.yaml 中设置微信支付或 baton.payment.checkout-url，否则顾客无法在应用中付款",
                "Set up WeChat Pay or baton.payment.checkout-url in application.yaml, or nobody can pay in the apps");
        // An operator with apps of their own gives Baton's no address, and needs no checkout page.
        return settings.url() == null ? Stream.of(named) : Stream.of(named, payable);
    }
}
