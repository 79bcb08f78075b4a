package dev.baton.print.driver;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;

@ConfigurationProperties("baton.print")
public record PrintLimits(Duration confirmWithin, Duration expireAfter, Duration retryAfter, Duration ahead) {}
