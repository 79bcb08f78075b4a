package dev.baton.platform.outbox;

import static java.util.Objects.requireNonNull;

import dev.baton.platform.support.Outage;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.retry.RetryContext;
import org.springframework.retry.policy.SimpleRetryPolicy;
import org.springframework.retry.support.RetryTemplate;
import org.springframework.stereotype.Component;

/** Passes an outbox message to its {@link Subscription}, whether it came from RabbitMQ or in process. */
@Component
class Consumers {

    private static final Logger log = LoggerFactory.getLogger(Consumers.class);
    private static final int ATTEMPTS = 3;
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(5);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(10);
    /** About ten days of retries, which is longer than any of WeChat's waiting periods. */
    private static final int MOST_POSTPONEMENTS = 1500;

    private final Map<String, Subscription<?>> subscriptions;
    private static final RetryTemplate RETRIES = RetryTemplate.builder()
            .fixedBackoff(Duration.ofMillis(200))
            .customPolicy(new SimpleRetryPolicy(ATTEMPTS) {
                /** Retries without limit during an outage, since the message did not cause the failure. */
                @Override
                public boolean canRetry(RetryContext tried) {
                    return super.canRetry(tried) || Outage.isCauseOf(tried.getLastThrowable());
                }
            })
            .build();

    Consumers(List<Subscription<?>> subscriptions) {
        this.subscriptions = subscriptions.stream().collect(Collectors.toMap(Subscription::type, each -> each));
    }

    static void retryThroughOutages(Runnable work) {
        RETRIES.execute(attempt -> {
            work.run();
            return true;
        });
    }

    /** Returns once the consumer has committed, or has failed for good. */
    Transport.Result deliver(OutboxMessage message) {
        Subscription<?> subscription = subscriptions.get(message.type());
        if (subscription == null) {
            return new Transport.Undeliverable("Nothing consumes this type");
        }
        return RETRIES.<Transport.Result, RuntimeException>execute(
                attempt -> receive(subscription, message), exhausted -> {
                    Throwable fault = requireNonNull(exhausted.getLastThrowable());
                    log.error("The consumer of {} {} failed", message.type(), message.id(), fault);
                    return new Transport.Undeliverable(fault.getClass().getSimpleName());
                });
    }

    private static Transport.Result receive(Subscription<?> subscription, OutboxMessage message) {
        try {
            subscription.receive(message.body());
            return new Transport.Delivered();
        } catch (RetryLater open) {
            Duration doubled = FIRST_PAUSE.multipliedBy(1L << Math.min(message.attempts() - 1, 16));
            return message.attempts() > MOST_POSTPONEMENTS
                    ? new Transport.Undeliverable(open.remark())
                    : new Transport.Postponed(open.remark(), Collections.min(List.of(doubled, LONGEST_PAUSE)));
        }
    }
}
