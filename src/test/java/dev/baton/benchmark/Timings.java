package dev.baton.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Durations of one thing, in milliseconds. */
final class Timings {

    private final List<Double> millis = new ArrayList<>();

    <T> T time(Supplier<T> work) {
        long start = System.nanoTime();
        T result = work.get();
        add((System.nanoTime() - start) / 1e6);
        return result;
    }

    synchronized void add(double milliseconds) {
        millis.add(milliseconds);
    }

    synchronized double percentile(int percent) {
        return millis.stream().sorted().toList().get((millis.size() * percent + 99) / 100 - 1);
    }

    synchronized int count() {
        return millis.size();
    }

    @Override
    public String toString() {
        return "p50 %.1f ms, p99 %.1f ms".formatted(percentile(50), percentile(99));
    }
}
