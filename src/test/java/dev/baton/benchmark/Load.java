package dev.baton.benchmark;

import dev.baton.sample.client.Concurrently;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Eight clients that each repeat one piece of work without a pause, over several turns. */
final class Load {
    static final int CLIENTS = 8;

    /** {@code -Dshrink=10} makes a quick, rough run. */
    static final int SHRINK = Integer.getInteger("shrink", 1);

    /** On two busy cores the optimising compiler is still at work after 3,000 errands. */
    static final int WARM_UP = 8_000 / SHRINK;

    private final IntConsumer work;
    private final List<Double> rates = new ArrayList<>();
    private final Timings timings = new Timings();

    /** {@code work} is given its client's number. */
    Load(IntConsumer work) {
        this.work = work;
    }

    void warmUp(int count) {
        times(count, work);
    }

    void turn(Duration length) {
        long start = System.nanoTime();
        int done = repeat(
                () -> System.nanoTime() - start < length.toNanos(),
                client -> timings.time(() -> {
                    work.accept(client);
                    return true;
                }));
        rates.add(done * 1e9 / (System.nanoTime() - start));
    }

    static void times(int count, IntConsumer work) {
        var left = new AtomicInteger(count);
        repeat(() -> left.getAndDecrement() > 0, work);
    }

    private static int repeat(BooleanSupplier more, IntConsumer work) {
        return Concurrently.run(IntStream.range(0, CLIENTS)
                        .<Supplier<Integer>>mapToObj(client -> () -> {
                            int done = 0;
                            for (; more.getAsBoolean(); done++) {
                                work.accept(client);
                            }
                            return done;
                        })
                        .toList())
                .stream()
                .mapToInt(Integer::intValue)
                .sum();
    }

    /** The median of the turns. */
    double perSecond() {
        return rates.stream().sorted().toList().get(rates.size() / 2);
    }

    /** Compares turn with turn: the geometric mean of the ratios, and its standard error. */
    String against(Load other) {
        double[] logs = IntStream.range(0, rates.size())
                .mapToDouble(turn -> Math.log(rates.get(turn) / other.rates.get(turn)))
                .toArray();
        double mean = Arrays.stream(logs).sum() / logs.length;
        double variance =
                Arrays.stream(logs).map(log -> Math.pow(log - mean, 2)).sum() / (logs.length - 1);
        return "%.3f times, standard error %.3f; ahead in %d of %d turns"
                .formatted(
                        Math.exp(mean),
                        Math.exp(mean) * Math.sqrt(variance / logs.length),
                        Arrays.stream(logs).filter(log -> log > 0).count(),
                        logs.length);
    }

    @Override
    public String toString() {
        return "%.0f/s (turns %.0f to %.0f), %s"
                .formatted(perSecond(), Collections.min(rates), Collections.max(rates), timings);
    }
}
