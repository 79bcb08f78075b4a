package dev.baton.app;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Code;
import dev.baton.core.OrderNo;
import dev.baton.money.payment.Checkouts;
import dev.baton.money.payment.charge.ChargeNumbers;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.wechat.pay.Trades;
import dev.baton.wechat.pay.WechatPay;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;
import org.springframework.web.util.UriComponentsBuilder;

/** Begins a payment where the customer can make it: in WeChat, or on the cashier's own page. */
@Service
public class PaymentStarts {
    /** Without {@code chargeNo}, the order's first payment. */
    @Schema(example = "{}")
    public record NewPayment(
            @Nullable @Size(max = 64) String chargeNo,

            @Schema(
                    description =
                            "The mini-program or official account in which they pay, if not the first in which they signed in")
            @Nullable @Size(max = 64) String appId,

            @Schema(description = "True outside WeChat, where only the cashier can take a payment") @Nullable Boolean outsideWechat) {}

    public record PaymentStart(
            @JsonUnwrapped Trades.Prepaid prepaid,

            @Schema(description = "In place of WeChat's parameters: the cashier's page")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable URI checkoutUrl) {}

    private final WechatPay wechat;
    private final Trades trades;
    private final Checkouts checkouts;
    private final OrderTable orders;
    private final AppSettingsTable settings;
    private final Optional<URI> cashier;

    PaymentStarts(
            WechatPay wechat,
            Trades trades,
            Checkouts checkouts,
            OrderTable orders,
            AppSettingsTable settings,
            @Value("${baton.payment.checkout-url:}") String checkoutUrl) {
        this.wechat = wechat;
        this.trades = trades;
        this.checkouts = checkouts;
        this.orders = orders;
        this.settings = settings;
        this.cashier = Optional.of(checkoutUrl).filter(url -> !url.isBlank()).map(URI::create);
    }

    public PaymentStart begin(RequestKey key, OrderNo orderNo, NewPayment request) {
        String chargeNo = ChargeNumbers.read(request.chargeNo(), orderNo);
        boolean outside = Boolean.TRUE.equals(request.outsideWechat());
        if (cashier.isPresent() && (outside || !trades.canPay(key.caller(), request.appId()))) {
            Order order = orders.getFor(key.caller(), orderNo);
            return new PaymentStart(
                    new Trades.Prepaid(null, order.status(), false), checkoutOf(cashier.get(), order, chargeNo));
        }
        if (outside) {
            throw Code.FORBIDDEN.because("请在小程序或公众号中支付", "Pay in our mini-program or official account in WeChat");
        }
        return new PaymentStart(trades.prepay(key, orderNo, chargeNo, request.appId()), null);
    }

    boolean isSetUp() {
        return cashier.isPresent() || wechat.isOn();
    }

    /** The address needs no signature, because Baton compares each reported payment with the amount that is due. */
    private URI checkoutOf(URI page, Order order, @Nullable String chargeNo) {
        return UriComponentsBuilder.fromUri(page)
                .queryParam("orderNo", "{order}")
                .queryParamIfPresent("chargeNo", Optional.ofNullable(chargeNo))
                .queryParam("amountFen", checkouts.requireDue(order, chargeNo).value())
                .queryParam("returnUrl", "{back}")
                .build(order.no().value(), settings.addressOf("customer/order?orderNo=" + order.no()));
    }
}
