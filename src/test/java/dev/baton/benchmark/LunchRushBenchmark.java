package dev.baton.benchmark;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.benchmark.SimulatedPhone.Reading;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import dev.baton.support.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** 3,000 phones, while 2,000 orders arrive in ten minutes. It prints its times, and fails on any error. */
class LunchRushBenchmark {
    private static final int CAMPUSES = Integer.getInteger("campuses", 4);
    private static final int RIDERS = 200;
    private static final int SHOPS = 20;
    private static final int STUDENTS = 3_000 - RIDERS - SHOPS;
    private static final int DISHES = 20;

    /** A rough run has the same phones and the same pace, for a shorter time. */
    private static final int ORDERS = 2_000 / Load.SHRINK;

    private static final Duration BETWEEN_ORDERS = Duration.ofMillis(300);

    /** The morning's orders, one after another. They are not timed, since they warm the JVM up. */
    private static final int EARLY_ORDERS = 400;

    private final Traffic traffic = new Traffic();
    private final StandInPrinter printer = new StandInPrinter();

    @Test
    void lunchRush() throws IOException {
        try (var postgres = Statements.countingServer();
                var site = new Site(postgres, "lunch", "baton.payment.checkout-url=https://cashier.example/pay")
                        .withPast(100_000);
                traffic;
                printer) {
            List<String> ids =
                    IntStream.range(0, CAMPUSES).mapToObj(n -> "campus-" + n).toList();
            ids.forEach(id -> {
                site.operator.openCampus(id, id);
                site.operator.useDefaults(id);
            });
            // The copied notices are in no feed, so the first new one would hide behind them.
            site.sql
                    .sql("delete from notice where recipient like 'CUSTOMER:past-%'")
                    .update();
            var shops = new TreeMap<String, SimulatedPhone>();
            IntStream.range(0, SHOPS).forEach(n -> shops.put("shop-" + n, openShop(site, "shop-" + n, ids)));
            List<SimulatedPhone> riders = IntStream.range(0, RIDERS)
                    .mapToObj(n -> rider(site, "past-" + n, ids.get(n * CAMPUSES / RIDERS)))
                    .toList();
            List<SimulatedPhone> students = IntStream.range(0, STUDENTS)
                    .mapToObj(n -> phone(site.operator.as("CUSTOMER", "past-" + n), LunchOrder.HOME))
                    .toList();
            byte[] photo = Pictures.grainy(1280, 960);

            IntFunction<LunchOrder.Campus> campusOf = student -> {
                int n = student % CAMPUSES;
                return new LunchOrder.Campus(
                        ids.get(n),
                        traffic,
                        site.operator.cashier(),
                        shops,
                        riders.subList(n * RIDERS / CAMPUSES, (n + 1) * RIDERS / CAMPUSES),
                        photo);
            };

            IntStream.range(STUDENTS - EARLY_ORDERS, STUDENTS)
                    .forEach(n -> new LunchOrder(campusOf.apply(n), students.get(n), n, 0).run());

            Duration processorBefore = processorTimeOf(site);
            long start = System.nanoTime();
            traffic.startTiming();
            Future<?> progress = traffic.every(
                    60,
                    1,
                    () -> System.out.printf(
                            "So far: steps %s; offers %s; faults %s%n", traffic.steps, traffic.offers, traffic.faults));
            arrive(n -> new LunchOrder(campusOf.apply(n), students.get(n), n, 1));
            progress.cancel(false);
            double seconds = (System.nanoTime() - start) / 1e9;

            var results = new ArrayList<String>();
            results.add("%d orders; the last ended after %.0f s; Baton's JVM used %.2f cores; photos of %d KB"
                    .formatted(
                            ORDERS,
                            seconds,
                            processorTimeOf(site).minus(processorBefore).toMillis() / 1000.0 / seconds,
                            photo.length / 1000));
            results.add("live heap: " + site.liveHeap());
            results.add(line("steps", traffic.steps));
            results.add(line("reads", traffic.reads));
            results.add(line("offers", traffic.offers));
            traffic.calls.forEach((call, timings) -> results.add(line("  " + call, timings)));
            results.add("faults: " + traffic.faults);
            Files.write(Path.of("target", "lunch-rush.txt"), results);

            assertThat(traffic.faults).isEmpty();
            Stream.of(shops.values(), riders, students)
                    .flatMap(Collection::stream)
                    .forEach(SimulatedPhone::close);
            assertThat(printer.sheets())
                    .hasSize(site.sql
                            .sql("select count(*) from orders where merchant_id is not null")
                            .query(Integer.class)
                            .single());
            assertThat(site.operator.admin().get("/audit").ok().list("findings"))
                    .isEmpty();
            assertThat(site.baton.output()).doesNotContain("ERROR");
        }
    }

    /** The orders come at random moments, as people's do. Returns when all have ended. */
    private void arrive(IntFunction<LunchOrder> order) {
        long[] moments = new Random(1)
                .longs(ORDERS, 0, BETWEEN_ORDERS.toMillis() * ORDERS)
                .toArray();
        IntStream.range(0, ORDERS)
                .mapToObj(n -> CompletableFuture.runAsync(
                        () -> traffic.attempt(order.apply(n)::run),
                        CompletableFuture.delayedExecutor(moments[n], TimeUnit.MILLISECONDS, traffic.threads)))
                .toList()
                .forEach(CompletableFuture::join);
    }

    private SimulatedPhone openShop(Site site, String id, List<String> campusIds) {
        Shop shop = Shop.open(site.operator, id)
                .change("name", id, "campusIds", campusIds, "address", "一楼", "acceptWithinSeconds", 300)
                .install("kitchen", printer.settings());
        byte[] photo = Pictures.grainy(480, 360);
        for (int dish = 0; dish < DISHES; dish++) {
            String photoId = shop.client()
                    .upload("/merchants/" + id + "/photos", photo)
                    .ok()
                    .text("photoId");
            shop.client()
                    .put(
                            "/merchants/" + id + "/dishes/d" + dish,
                            json("name", "菜品" + dish, "priceFen", 1200, "dailyStock", 100, "photoId", photoId))
                    .ok();
        }
        return phone(
                shop.client(),
                new Reading("/orders?status=PAID,ACCEPTED&limit=200", 5),
                new Reading("/shops/" + id, SimulatedPhone.LOOK_AGAIN));
    }

    private SimulatedPhone rider(Site site, String id, String campusId) {
        site.operator.admin().put("/couriers/" + id, json("campusId", campusId)).ok();
        Client rider = site.operator.as("COURIER", id);
        rider.put("/couriers/me/presence", json("online", true)).ok();
        return phone(
                rider,
                new Reading("/pool?limit=50", SimulatedPhone.LOOK_AGAIN),
                new Reading("/orders?status=ACCEPTED,PICKED,AWAIT_CAR,IN_SERVICE&limit=200", SimulatedPhone.LOOK_AGAIN),
                new Reading("/couriers/" + id, SimulatedPhone.LOOK_AGAIN));
    }

    private SimulatedPhone phone(Client person, Reading... screen) {
        var phone = new SimulatedPhone(person, traffic);
        phone.hasOpen(screen);
        return phone;
    }

    private static Duration processorTimeOf(Site site) {
        return ProcessHandle.of(site.baton.pid())
                .flatMap(process -> process.info().totalCpuDuration())
                .orElseThrow();
    }

    private static String line(String what, Timings timings) {
        return "%s: %d, %s".formatted(what, timings.count(), timings);
    }
}
