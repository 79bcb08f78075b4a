package dev.baton.core;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An amount of money, in hundredths of a yuan. */
public record Fen(@JsonValue Long value) implements Scalar<Long> {

    public static final Fen ZERO = Fen.of(0);

    /** The largest amount that a request may contain: 100,000 yuan. */
    public static final long LIMIT = 10_000_000;

    /**
     * The largest payment accepted. It is far above any order's amount, so that even an absurd payment is recorded and
     * can be refunded.
     */
    public static final long MAX_PAYMENT = 1_000_000_000_000L;

    public static Fen of(long value) {
        return new Fen(value);
    }

    public static Fen orZero(@Nullable Long value) {
        return orElse(value, ZERO);
    }

    public static Fen orElse(@Nullable Long value, Fen other) {
        return value == null ? other : new Fen(value);
    }

    public Fen plus(Fen other) {
        return of(Math.addExact(value, other.value));
    }

    public Fen minus(Fen other) {
        return of(Math.subtractExact(value, other.value));
    }

    public Fen times(int count) {
        return of(Math.multiplyExact(value, count));
    }

    /** Returns {@code basisPoints} ten-thousandths of this amount, rounded down. */
    public Fen share(int basisPoints) {
        return of(Math.floorDiv(Math.multiplyExact(value, basisPoints), 10_000));
    }

    public Fen atMost(Fen limit) {
        return of(Math.min(value, limit.value));
    }

    /** How much this amount is above the other, or zero. */
    public Fen beyond(Fen other) {
        return of(Math.max(0, minus(other).value));
    }

    public static Fen sum(Stream<Fen> amounts) {
        return amounts.reduce(ZERO, Fen::plus);
    }

    public boolean isZero() {
        return value == 0;
    }

    /** Formats the amount in yuan, such as 19.90. */
    public String yuan() {
        return java.math.BigDecimal.valueOf(value, 2).toPlainString();
    }

    public boolean exceeds(Fen other) {
        return value > other.value;
    }
}
