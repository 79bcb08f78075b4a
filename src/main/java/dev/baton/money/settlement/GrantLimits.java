package dev.baton.money.settlement;

import org.springframework.boot.context.properties.ConfigurationProperties;

/**
 * @param grantLimitFen what a dispatcher may grant on one order, with all that was granted on it before
 * @param dailyGrantLimitFen what a dispatcher may grant in any 24 hours
 * @param maxGrantFen what anyone may grant on one order
 */
@ConfigurationProperties("baton.desk")
record GrantLimits(long grantLimitFen, long dailyGrantLimitFen, long maxGrantFen) {}
