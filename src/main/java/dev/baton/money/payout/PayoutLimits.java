package dev.baton.money.payout;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * @param confirmWithin a little more than the day that WeChat gives a payee, so that WeChat's own verdict comes first
 */
@ConfigurationProperties("baton.payout")
record PayoutLimits(long reviewAboveFen, Duration answerWithin, Duration confirmWithin) {}
