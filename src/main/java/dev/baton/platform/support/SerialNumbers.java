package dev.baton.platform.support;

import java.security.SecureRandom;
import java.time.Clock;
import java.time.format.DateTimeFormatter;
import org.springframework.stereotype.Component;

/**
 * Generates order and refund numbers. The date is for human readers; the random part needs no coordination between
 * nodes and cannot be guessed.
 */
@Component
public final class SerialNumbers {

    /** No I, L, O or U, which are misheard and misread. */
    private static final String SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final SecureRandom RANDOM = new SecureRandom();

    private final BusinessZone zone;
    private final Clock clock;

    SerialNumbers(BusinessZone zone, Clock clock) {
        this.zone = zone;
        this.clock = clock;
    }

    /** For example E20261225-7K3QF9X2MB. */
    public String next(char prefix) {
        var serial = new StringBuilder()
                .append(prefix)
                .append(zone.day(clock.instant()).format(DateTimeFormatter.BASIC_ISO_DATE))
                .append('-');
        RANDOM.ints(10, 0, SYMBOLS.length()).forEach(i -> serial.append(SYMBOLS.charAt(i)));
        return serial.toString();
    }
}
