package dev.baton.benchmark;

import static dev.baton.sample.client.Client.json;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Operator;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** 500 drivers on a trip, each of whom sends a position every five seconds while the fleet is driving. */
final class Fleet {
    private static final int DRIVERS = 500;
    private static final Duration EVERY = Duration.ofSeconds(5);
    private static final Location DEPOT = new Location(104.06, 30.67);

    final Timings uploads = new Timings();
    private final List<Runnable> reports = new ArrayList<>();
    private final AtomicInteger turn = new AtomicInteger();

    Fleet(Operator operator) {
        operator.setTariff();
        for (int i = 0; i < DRIVERS; i++) {
            Client driver = operator.hireDriver("fleet-" + i);
            String ride = "/rides/"
                    + operator.as("CUSTOMER", "passenger-" + i)
                            .post("/rides", DEPOT.ride())
                            .ok()
                            .text("orderNo");
            operator.admin()
                    .post(
                            ride + "/messages",
                            json("name", "REASSIGN", "courierId", "fleet-" + i, "reason", "benchmark"))
                    .ok();
            driver.post(ride + "/messages", json("name", "START")).ok();
            reports.add(() -> driver.post(ride + "/positions", json("points", List.of(DEPOT.at(Instant.now()))))
                    .ok());
        }
        Load.times(
                Load.WARM_UP,
                client -> reports.get(turn.getAndIncrement() % DRIVERS).run());
    }

    /** Uploads start on schedule, however long earlier ones take. */
    void driveDuring(Runnable work) {
        ExecutorService phones = Executors.newCachedThreadPool();
        ScheduledExecutorService schedule = Executors.newSingleThreadScheduledExecutor();
        var sent = new ConcurrentLinkedQueue<CompletableFuture<Void>>();
        ScheduledFuture<?> ticking = schedule.scheduleAtFixedRate(
                () -> sent.add(CompletableFuture.runAsync(this::upload, phones)),
                0,
                EVERY.toNanos() / DRIVERS,
                TimeUnit.NANOSECONDS);
        work.run();
        ticking.cancel(false);
        sent.forEach(CompletableFuture::join);
        schedule.shutdown();
        phones.shutdown();
    }

    private void upload() {
        uploads.time(() -> {
            reports.get(turn.getAndIncrement() % DRIVERS).run();
            return true;
        });
    }
}
