package dev.baton.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.drill.Concurrently;
import dev.baton.sample.drill.Operator;
import dev.baton.support.Broker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The promise under fire. {@code -Dorders=5000 -Dkills=50} makes it the long run. */
class CrashRunIT {
    private static final int ORDERS = Integer.getInteger("orders", 60);
    private static final int KILLS = Integer.getInteger("kills", 3);
    private static final int NEIGHBOURHOODS = 4;

    private final Map<String, Integer> kills = new ConcurrentSkipListMap<>();
    private final AtomicInteger placed = new AtomicInteger();

    @Test
    void nothingAcknowledgedIsLostAndNothingIsDoneTwice() throws Exception {
        Broker.require();
        try (var cluster = new Cluster()) {
            cluster.start(1);
            Operator operator = cluster.start(0).ready().operator();
            var network = new Network(cluster);
            operator.setTariff();
            List<CrashClients> town = IntStream.range(0, NEIGHBOURHOODS)
                    .mapToObj(number -> new CrashClients(number, operator, network))
                    .toList();
            try (var bank = new Bank(operator.admin(), network)) {
                live(cluster, town);
                JdbcClient sql = cluster.postgres.sql("baton");
                await().atMost(Duration.ofMinutes(3))
                        .pollInterval(Duration.ofSeconds(1))
                        .until(() -> isQuiet(sql));

                var reckoning = new CrashCheck(network, operator.admin(), bank);
                Concurrently.run(town.stream()
                        .<Supplier<Boolean>>map(seen -> () -> reckoning.check(seen))
                        .toList());
                assertThat(network.get(operator.admin(), "/audit").list("findings"))
                        .isEmpty();
                assertThat(network.get(operator.admin(), "/dead-letters").list("items"))
                        .isEmpty();
                System.out.printf(
                        "RESULT crash run: %d orders, kills %s%n  %s%n  answers %s%n",
                        placed.get(), kills, reckoning.tally, network.answers);
            } finally {
                town.forEach(CrashClients::close);
            }
        }
    }

    /** Orders keep coming, without haste, until there have been enough of them and enough kills. */
    private void live(Cluster cluster, List<CrashClients> town) {
        Stream.of(0, 1).forEach(node -> cluster.node(node).ready());
        var striking = new AtomicBoolean(true);
        var failed = new AtomicBoolean();
        var lives = new ArrayList<Callable<Boolean>>();
        town.forEach(neighbourhood -> lives.add(() -> {
            neighbourhood.runAnOrder();
            LockSupport.parkNanos(Duration.ofMillis(striking.get() ? 200 : 0).toNanos());
            return placed.incrementAndGet() < ORDERS || striking.get();
        }));
        var turn = new AtomicInteger(1);
        lives.add(() -> {
            int before = placed.get();
            await().atMost(Duration.ofMinutes(3))
                    .until(() -> failed.get() || placed.get() >= before + ORDERS / KILLS / 2);
            kills.merge(cluster.strike(turn.get()), 1, Integer::sum);
            striking.set(turn.incrementAndGet() <= KILLS);
            return striking.get();
        });
        Concurrently.run(lives.stream()
                .<Supplier<Boolean>>map(life -> () -> repeat(life, failed))
                .toList());
    }

    private static boolean repeat(Callable<Boolean> work, AtomicBoolean failed) {
        try {
            boolean more = true;
            while (more && !failed.get()) {
                more = work.call();
            }
            return true;
        } catch (Exception | AssertionError fault) {
            failed.set(true);
            throw new IllegalStateException(fault);
        }
    }

    /** Only tickets that are with a person may still run. */
    private static boolean isQuiet(JdbcClient sql) {
        return sql.sql("""
                select not exists (select from outbox where state = 'PENDING') and not exists (
                    select from act_ru_execution instance where not exists (select from act_ru_task where proc_inst_id_ = instance.proc_inst_id_))""").query(Boolean.class).single();
    }
}
