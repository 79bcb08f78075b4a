package dev.baton.wechat.miniprogram;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.order.OrderChanged;
import dev.baton.order.OrderTable;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.Subscription;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Secrets;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.annotation.Bean;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Service;

/**
 * Sends WeChat messages, which reach someone whose app is closed. Each arrives at most once; the notification feed has
 * the same news in any case. WeChat drops a repeat of an official account's message for ten minutes, and of a subscribe
 * message never.
 */
@Service
record TemplateMessages(
        MiniProgramAccount account,
        MiniProgram wechat,
        WechatLinks links,
        Followers followers,
        OutboundCalls calls,
        OrderTable orders,
        Jdbc jdbc,
        BusinessZone zone,
        Clock clock) {

    private static final Logger log = LoggerFactory.getLogger(TemplateMessages.class);
    private static final int BUSY = -1;
    private static final int NO_FOLLOWER = 43004;
    private static final int NO_CONSENT = 43101;
    private static final int ONE_AT_A_TIME = 43108;
    private static final Duration AGAIN_AFTER = Duration.ofSeconds(30);
    private static final Duration STALE_AFTER = Duration.ofMinutes(30);
    private static final Duration REPEATS_DROPPED_FOR = Duration.ofMinutes(9);

    record Jump(String appid, String pagepath) {}

    /** A subscribe message has {@code page}, and an official account's {@code miniprogram}. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Message(
            String touser,
            @JsonProperty("template_id") String templateId,
            @Nullable String page,
            @Nullable Jump miniprogram,
            Map<String, TemplateData.Value> data,
            @JsonProperty("client_msg_id") @Nullable String repeatKey) {}

    /** Without {@code appId} it is for the first mini-program. {@code instead} is for someone who no longer follows. */
    record Unsent(
            String subject,
            Instant at,
            @Nullable String appId,
            Message message,
            @Nullable Unsent instead) {
        static final String TYPE = "wechat.message";
    }

    @EventListener
    void tell(OrderChanged change) {
        String subject = change.orderNo() + "/" + change.seq();
        if (change.type().equals("ride.assigned")) {
            post(Caller.customer(change.customerId()), News.DRIVER_FOUND, change.orderNo(), subject);
        } else if (change.type().equals("errand.delivered")) {
            post(Caller.customer(change.customerId()), News.PARCEL_DELIVERED, change.orderNo(), subject);
        } else if (change.type().equals("errand.paid") && News.ORDER_PAID.isConfigured(account)) {
            Stream.ofNullable(orders.get(change.orderNo()).merchantId())
                    .forEach(merchant -> post(Caller.merchant(merchant), News.ORDER_PAID, change.orderNo(), subject));
        }
    }

    void post(Caller to, News news, OrderNo orderNo, String subject) {
        if (news.isConfigured(account)) {
            links.ifLinked(
                    to,
                    user -> official(to, user, news, orderNo, subject)
                            .or(() -> subscribed(to, news, orderNo, subject))
                            .ifPresent(unsent -> queue(unsent, Duration.ZERO)));
        }
    }

    private Optional<Unsent> official(Caller to, WechatLinks.User user, News news, OrderNo orderNo, String subject) {
        return Optional.ofNullable(news.officialTemplate(account))
                .flatMap(template -> followers
                        .openidOf(user)
                        .map(follower -> new Unsent(
                                subject,
                                clock.instant(),
                                requireNonNull(account.officialAccount()).appId(),
                                new Message(
                                        follower,
                                        template.id(),
                                        null,
                                        pageOf(template, orderNo)
                                                .map(page -> new Jump(
                                                        account.isOurs(user.appId()) ? user.appId() : account.appId(),
                                                        page))
                                                .orElse(null),
                                        data(template, news, orderNo),
                                        Secrets.sha256(subject + " " + news)),
                                subscribed(to, news, orderNo, subject).orElse(null))));
    }

    private Optional<Unsent> subscribed(Caller to, News news, OrderNo orderNo, String subject) {
        return Optional.ofNullable(news.subscribeTemplate(account))
                .flatMap(template -> links.userOf(to, requireNonNullElse(template.appId(), account.appId()))
                        .map(user -> new Unsent(
                                subject,
                                clock.instant(),
                                user.appId(),
                                new Message(
                                        user.openid(),
                                        template.id(),
                                        pageOf(template, orderNo).orElse(null),
                                        null,
                                        data(template, news, orderNo),
                                        null),
                                null)));
    }

    private Map<String, TemplateData.Value> data(MiniProgramAccount.Template template, News news, OrderNo orderNo) {
        return TemplateData.of(template, orderNo, news, zone.local(clock.instant()));
    }

    private static Optional<String> pageOf(MiniProgramAccount.Template template, OrderNo orderNo) {
        return Optional.ofNullable(template.page())
                .map(page -> page + (page.contains("?") ? "&" : "?") + "orderNo=" + orderNo);
    }

    private void queue(Unsent unsent, Duration after) {
        calls.make(Unsent.TYPE, unsent.subject(), unsent, after);
    }

    @Bean
    Subscription<Unsent> sendTemplateMessages() {
        return new Subscription<>(Unsent.TYPE, Unsent.class, unsent -> {
            if (unsent.at()
                    .plus(unsent.message().repeatKey() == null ? STALE_AFTER : REPEATS_DROPPED_FOR)
                    .isAfter(clock.instant())) {
                send(unsent);
            }
        });
    }

    private void send(Unsent unsent) {
        String appId = requireNonNullElse(unsent.appId(), account.appId());
        Message message = unsent.message();
        // A failure to get the token is retried. Once the call is withdrawn from the outbox, a lost reply is not.
        wechat.accessToken(appId);
        if (message.repeatKey() == null) {
            calls.cancel(Unsent.TYPE, unsent.subject());
        }
        MiniProgram.Answer answer = wechat.post(
                appId,
                account.isOurs(appId) ? "/cgi-bin/message/subscribe/send" : "/cgi-bin/message/template/send",
                message);
        switch (answer.errcode()) {
            case 0 ->
                jdbc.sql("delete from template_refusal where template_id = ?", message.templateId())
                        .update();
            case BUSY, ONE_AT_A_TIME -> queue(unsent, AGAIN_AFTER);
            case NO_FOLLOWER -> {
                followers.remove(message.touser());
                Optional.ofNullable(unsent.instead()).ifPresent(other -> queue(other, Duration.ZERO));
            }
            case NO_CONSENT -> {}
            default -> {
                log.warn("WeChat refused the message for {}: {}", unsent.subject(), answer.remark());
                jdbc.sql(
                                "insert into template_refusal values (?, ?) on conflict (template_id) do update set remark = excluded.remark")
                        .params(message.templateId(), answer.remark())
                        .update();
            }
        }
    }

    /** Why WeChat refused the last message on this template. */
    Optional<String> refusalOf(MiniProgramAccount.Template template) {
        return jdbc.sql("select remark from template_refusal where template_id = ?", template.id())
                .optional(String.class);
    }
}
