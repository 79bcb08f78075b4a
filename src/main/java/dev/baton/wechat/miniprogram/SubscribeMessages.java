package dev.baton.wechat.miniprogram;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.order.OrderChanged;
import dev.baton.order.Orders;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.Subscription;
import dev.baton.platform.support.BusinessZone;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * Sends WeChat subscribe messages, which reach a customer or a merchant whose app is closed. WeChat cannot detect
 * duplicates, so each is sent at most once; the notification feed has the same news in any case.
 */
@Service
class SubscribeMessages {
    private static final Logger log = LoggerFactory.getLogger(SubscribeMessages.class);
    private static final int NO_CONSENT = 43101;
    private static final Duration STALE_AFTER = Duration.ofMinutes(30);

    record Value(String value) {}

    /** {@code data} is keyed by the template's field names. */
    record Message(
            String touser,
            @JsonProperty("template_id") String templateId,
            @Nullable String page,
            Map<String, Value> data) {}

    record Unsent(String subject, Instant at, Message message) {
        static final String TYPE = "wechat.message";
    }

    private final MiniProgramAccount account;
    private final MiniProgram miniProgram;
    private final WechatLinks links;
    private final OutboundCalls calls;
    private final BusinessZone zone;
    private final Clock clock;
    private final Orders orders;

    SubscribeMessages(
            MiniProgramAccount account,
            MiniProgram miniProgram,
            WechatLinks links,
            OutboundCalls calls,
            BusinessZone zone,
            Clock clock,
            Orders orders) {
        this.account = account;
        this.miniProgram = miniProgram;
        this.links = links;
        this.calls = calls;
        this.zone = zone;
        this.clock = clock;
        this.orders = orders;
    }

    @EventListener
    void tell(OrderChanged change) {
        if (change.type().equals("ride.assigned") && account.driverFound() != null) {
            post(change, Caller.customer(change.customerId()), account.driverFound(), "已有司机接单，正在赶来");
        } else if (change.type().equals("errand.delivered") && account.parcelDelivered() != null) {
            post(change, Caller.customer(change.customerId()), account.parcelDelivered(), "您的订单已送达");
        } else if (change.type().equals("errand.paid") && account.orderPaid() != null) {
            Id merchant = orders.get(change.orderNo()).merchantId();
            if (merchant != null) {
                post(change, Caller.merchant(merchant), account.orderPaid(), "您有新的外卖订单");
            }
        }
    }

    private void post(OrderChanged change, Caller to, MiniProgramAccount.Template template, String news) {
        links.openidOf(to).ifPresent(openid -> {
            Instant now = clock.instant();
            var data = new HashMap<String, Value>();
            Optional.ofNullable(template.orderNoField())
                    .ifPresent(
                            field -> data.put(field, new Value(change.orderNo().value())));
            Optional.ofNullable(template.newsField()).ifPresent(field -> data.put(field, new Value(news)));
            Optional.ofNullable(template.timeField())
                    .ifPresent(field ->
                            data.put(field, new Value(zone.local(now).format(DateTimeFormatter.ofPattern("HH:mm")))));
            String page = template.page() == null
                    ? null
                    : template.page() + (template.page().contains("?") ? "&" : "?") + "orderNo=" + change.orderNo();
            String subject = change.orderNo() + "/" + change.seq();
            calls.make(
                    Unsent.TYPE,
                    Unsent.TYPE,
                    subject,
                    new Unsent(subject, now, new Message(openid, template.id(), page, data)),
                    Duration.ZERO);
        });
    }

    @Bean
    Subscription<Unsent> sendSubscribeMessages() {
        return new Subscription<>(Unsent.TYPE, Unsent.class, unsent -> {
            if (unsent.at().plus(STALE_AFTER).isAfter(clock.instant())) {
                // A failure to get the token is retried. Once the call is withdrawn from the outbox, nothing is
                // retried.
                miniProgram.accessToken();
                calls.cancel(Unsent.TYPE, unsent.subject());
                int errcode = miniProgram
                        .post("/cgi-bin/message/subscribe/send", unsent.message())
                        .errcode();
                if (errcode != 0 && errcode != NO_CONSENT) {
                    log.warn("WeChat refused the subscribe message for {} with errcode {}", unsent.subject(), errcode);
                }
            }
        });
    }
}
