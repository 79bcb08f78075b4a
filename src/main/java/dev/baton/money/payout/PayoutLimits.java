package dev.baton.money.payout;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * @param confirmWithin slightly longer than the one day that WeChat gives a payee to confirm, so that WeChat's own
 *     result arrives first
 */
@ConfigurationProperties("baton.payout")
record PayoutLimits(long reviewAboveFen, Duration answerWithin, Duration confirmWithin) {}
