package dev.baton.sample.client;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.Supplier;

/** Starts several calls at the same instant. */
public final class Concurrently {

    /** The pool is reused, so that a race is not delayed by starting threads. */
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        var thread = new Thread(work, "together");
        thread.setDaemon(true);
        return thread;
    });

    private Concurrently() {}

    /** Returns the results in the order of the calls. */
    public static <T> List<T> run(List<? extends Supplier<T>> calls) {

        var line = new Phaser(calls.size());
        List<CompletableFuture<T>> results = calls.stream()
                .map(call -> CompletableFuture.supplyAsync(
                        () -> {
                            line.arriveAndAwaitAdvance();
                            return call.get();
                        },
                        THREADS))
                .toList();
        return results.stream().map(CompletableFuture::join).toList();
    }
}
