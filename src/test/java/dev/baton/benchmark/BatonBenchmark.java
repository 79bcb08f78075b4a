package dev.baton.benchmark;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.support.Broker;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The figures of docs/performance.md. What is compared takes turns on one PostgreSQL, so that neither side gets the
 * quieter minutes. It prints, and judges nothing: {@code -Dshrink=10} makes a quick, rough run.
 */
class BatonBenchmark {
    private static final int SHRINK = Load.SHRINK;
    private static final int WARM_UP = Load.WARM_UP;

    private static final Duration TURN = Duration.ofSeconds(SHRINK > 1 ? 4 : 8);
    private static final int TURNS = SHRINK > 1 ? 3 : 5;

    private static final List<String> results = new ArrayList<>();

    @Test
    void errands() throws IOException {
        try (var postgres = Statements.countingServer();
                var baseline = new Baseline(postgres.create("stock"));
                var peer = new Peer(postgres.create("peer"), Site.OPEN / SHRINK);
                var small = Site.inUse(postgres, "small", 100_000);
                var large = Site.inUse(postgres, "large", 1_000_000)) {
            desk(small, large);
            month(large);

            large.withOpen(18_000 / SHRINK);
            throughput(baseline, peer, small, large);
            var profile = new ErrandProfile(
                    postgres, List.of(ProcessHandle.of(small.baton.pid()).orElseThrow(), peer.process.toHandle()));
            profile.of("stock", client -> baseline.errandOnTheEngine())
                    .forEach(line -> report("each errand, starter: %s", line));
            profile.of("peer", client -> peer.errand()).forEach(line -> report("each errand, peer: %s", line));
            profile.of("small", small::errand).forEach(line -> report("each errand, Baton: %s", line));
            lateness(large);

            report(
                    "sockets still open: %d and %d; live heap: %s and %s",
                    small.socketsOpen(), large.socketsOpen(), small.liveHeap(), large.liveHeap());
            long start = System.nanoTime();
            assertThat(large.operator.admin().get("/audit").ok().list("findings"))
                    .isEmpty();
            report("whole audit, large: %.0f s", (System.nanoTime() - start) / 1e9);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void rides(boolean brokered) throws IOException {
        try (var postgres = Statements.countingServer();
                var site = new Site(
                                postgres,
                                "rides",
                                brokered ? new String[] {Broker.shared().setting()} : new String[0])
                        .withSockets()) {
            report(
                    "ride race, %s: %s",
                    brokered ? "RabbitMQ" : "in process",
                    new RideRace(site.operator).withAndWithout(new Fleet(site.operator)));
        }
    }

    @AfterAll
    static void writeResults() throws IOException {
        Files.write(Path.of("target", "benchmark.txt"), results);
    }

    @com.google.errorprone.annotations.FormatMethod
    private void report(String format, Object... values) {
        results.add(format.formatted(values));
        System.out.println("RESULT " + format.formatted(values));
    }

    private void throughput(Baseline baseline, Peer peer, Site small, Site large) {
        var bare = new Load(client -> baseline.errandInBareSql());
        var stock = new Load(client -> baseline.errandOnTheEngine());
        var overRest = new Load(client -> peer.errand());
        var baton = new Load(small::errand);
        var ruled = new Load(small.errandWithRules());
        var full = new Load(large::errand);
        var sameKey = duplicates(small, rider -> rider.withKey("again"));
        var newKey = duplicates(small, rider -> rider);
        Stream.of(sameKey, newKey, full, baton, stock, overRest, bare, sameKey, newKey)
                .forEach(load -> load.warmUp(WARM_UP));
        ruled.warmUp(WARM_UP / 8);
        for (int turn = 0; turn < TURNS; turn++) {
            Stream.of(stock, overRest, baton, full, ruled).forEach(load -> load.turn(TURN));
            Stream.of(bare, sameKey, newKey).forEach(load -> load.turn(TURN.dividedBy(2)));
        }
        report("errands, bare SQL: %s", bare);
        report("errands, stock starter: %s", stock);
        report("errands, the starter with timers over /engine-rest: %s", overRest);
        report(
                "errands, Baton: %s; %.2f times the starter, %.2f times the peer",
                baton, baton.perSecond() / stock.perSecond(), baton.perSecond() / overRest.perSecond());
        report(
                "errands, Baton with proof, hold and acceptance: %s; %.2f times",
                ruled, ruled.perSecond() / baton.perSecond());
        report("errands, Baton with ten times the orders: %s; %.2f times", full, full.perSecond() / baton.perSecond());
        report(
                "duplicates, same key: %s; %.1f times applied messages",
                sameKey, sameKey.perSecond() / (6 * baton.perSecond()));
        report(
                "duplicates, new key: %s; %.1f times applied messages",
                newKey, newKey.perSecond() / (6 * baton.perSecond()));
    }

    /** Each rider scans a delivered order again. */
    private static Load duplicates(Site site, UnaryOperator<Client> keyed) {
        List<String> routes = IntStream.range(0, Load.CLIENTS)
                .mapToObj(client -> "/errands/" + site.errand(client) + "/messages")
                .toList();

        return new Load(client -> assertThat(keyed.apply(site.riders.get(client))
                        .post(routes.get(client), Operator.RIDERS_MESSAGES.get(2))
                        .outcome())
                .isEqualTo("duplicate"));
    }

    private void desk(Site small, Site large) {
        for (String path : List.of(
                "/desk/overview",
                "/desk/couriers?online=true",
                "/desk/orders?q=E2025-PAST0000007",
                "/desk/orders?q=13900000007",
                "/desk/orders?q=past-7",
                "/desk/orders?q=0007",
                "/desk/orders?q=" + URLEncoder.encode("收件人7", UTF_8),
                "/desk/orders?status=COMPLETED")) {
            var timings = List.of(new Timings(), new Timings());
            for (int round = -60; round < 60; round++) {
                for (int size = 0; size < 2; size++) {
                    Client dispatcher = List.of(small, large).get(size).operator.admin();
                    (round < 0 ? new Timings() : timings.get(size))
                            .time(() -> dispatcher.get(path).ok());
                }
            }
            report(
                    "%s: %s; with ten times the finished orders %s; ratio %.1f",
                    path,
                    timings.get(0),
                    timings.get(1),
                    timings.get(1).percentile(50) / timings.get(0).percentile(50));
        }
    }

    /** One errand in eight is left lying by its rider, and released two seconds later. */
    private void lateness(Site site) {
        site.operator.openCampus("hurried", "西校区");
        site.operator
                .admin()
                .put("/campuses/hurried", json("pickUpWithinSeconds", 2))
                .ok();
        Client idler = site.operator.hireRider("idler", "hurried");
        site.operator.admin().put("/couriers/idler", json("capacity", 1000)).ok();
        new Load(client -> {
                    if (client == 0) {
                        idler.post(
                                        "/errands/" + site.paid(client, "hurried") + "/messages",
                                        Operator.RIDERS_MESSAGES.get(0))
                                .ok();
                    } else {
                        site.errand(client);
                    }
                })
                .turn(TURN.multipliedBy(4));
        await().until(() -> site.sql
                .sql("select count(*) = 0 from assignment where courier_id = 'idler' and parting is null")
                .query(Boolean.class)
                .single());
        List<Double> late = site.sql
                .sql(
                        "select extract(epoch from ended_at - began_at) * 1000 - 2000 from assignment where courier_id = 'idler'")
                .query(Double.class)
                .list();
        var timings = new Timings();
        late.forEach(timings::add);
        report("lateness of %d deadlines under load: %s", late.size(), timings);
    }

    private void month(Site site) {
        LocalDate today = LocalDate.now(ZoneOffset.UTC);
        String path = "/review/errand?from=%s&to=%s".formatted(today.minusDays(31), today.minusDays(1));
        for (String asked : List.of(
                path, path.replace("?", "/elements/Task_AwaitPickup?"), path.replace("/review/errand", "/accounts"))) {
            var timings = new Timings();
            IntStream.range(0, 10)
                    .forEach(round ->
                            timings.time(() -> site.operator.admin().get(asked).ok()));
            report("%s: %s", asked, timings);
        }
        report("orders in that month: %d", site.operator.admin().get(path).number("instances"));
    }
}
