package dev.baton.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Operator;
import dev.baton.support.Bank;
import dev.baton.support.Broker;
import dev.baton.support.Slow;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The promise under fire. {@code -Dorders=20000 -Dkills=200} makes it the long run. */
@Slow
class CrashRunIT {
    private static final int ORDERS = Integer.getInteger("orders", 60);
    private static final int KILLS = Integer.getInteger("kills", 3);
    static final long REVIEW_EXTRAS_ABOVE_FEN = 5000;
    private static final int ON_THE_GOOD_PATH = 8;
    private static final int WITH_MISHAPS = 4;
    private static final int AT_THE_LIMITS = 2;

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
            operator.changeTariff("reviewExtrasAboveFen", REVIEW_EXTRAS_ABOVE_FEN);
            var books = new ClientsBooks();
            var town = new ArrayList<Neighbourhood>();
            IntStream.range(0, ON_THE_GOOD_PATH)
                    .forEach(number -> town.add(new CrashClients(number, operator, network)));
            IntStream.range(0, WITH_MISHAPS)
                    .forEach(number -> town.add(new MishapClients(number, operator, network, books)));
            IntStream.range(0, AT_THE_LIMITS)
                    .forEach(number -> town.add(new LimitClients(number, operator, network, books)));
            try (var bank = new Bank(operator.admin(), network::callBack)) {
                live(cluster, town, new OwnLogic(operator, network));
                JdbcClient sql = cluster.postgres.sql("baton");
                await().atMost(Duration.ofMinutes(3))
                        .pollInterval(Duration.ofSeconds(1))
                        .until(() -> isQuiet(sql));

                var reckoning = new CrashCheck(network, operator.admin(), bank, books);
                Concurrently.run(town.stream()
                        .<Supplier<Boolean>>map(seen -> () -> reckoning.check(seen))
                        .toList());
                reckoning.checkAccounts();
                assertThat(network.get(operator.admin(), "/audit").list("findings"))
                        .isEmpty();
                assertThat(network.get(operator.admin(), "/dead-letters").list("items"))
                        .isEmpty();
                System.out.printf(
                        "RESULT crash run: %d orders, kills %s%n  %s%n  answers %s%n  accounts %s%n",
                        placed.get(), kills, reckoning.tally, network.answers, books.sums());
            } finally {
                town.forEach(Neighbourhood::close);
            }
        }
    }

    /**
     * Orders keep coming until there have been enough of them and enough kills. Those that run ahead of the kills slow
     * down.
     */
    private void live(Cluster cluster, List<Neighbourhood> town, OwnLogic own) {
        Stream.of(0, 1).forEach(node -> cluster.node(node).ready());
        var striking = new AtomicBoolean(true);
        var failure = new AtomicReference<Throwable>();
        var turn = new AtomicInteger(1);
        var lives = new ArrayList<Callable<Boolean>>();
        var busy = new AtomicInteger(town.size());
        town.forEach(neighbourhood -> lives.add(() -> {
            placed.addAndGet(neighbourhood.takeATurn());
            boolean ahead = striking.get() && placed.get() > (long) ORDERS * turn.get() / KILLS;
            LockSupport.parkNanos(Duration.ofMillis(ahead ? 2000 : 0).toNanos());
            boolean more = placed.get() < ORDERS || striking.get() || !neighbourhood.hasTriedAll();
            busy.addAndGet(more ? 0 : -1);
            return more;
        }));
        lives.add(() -> {
            own.work();
            return busy.get() > 0;
        });

        lives.add(() -> {
            int before = placed.get();
            await().atMost(Duration.ofMinutes(3))
                    .until(() -> failure.get() != null || placed.get() >= before + ORDERS / KILLS / 4);
            kills.merge(cluster.strike(turn.get()), 1, Integer::sum);
            System.out.printf("%s after %d orders%n", kills, placed.get());
            assertThat(stuckLanes(cluster.postgres.sql("baton")))
                    .as("stuck in the outbox")
                    .isEmpty();
            striking.set(turn.incrementAndGet() <= KILLS);
            return striking.get();
        });
        Concurrently.run(lives.stream()
                .<Supplier<Boolean>>map(life -> () -> repeat(life, failure))
                .toList());
    }

    /** Reports the first failure of all. It stops the others' work, so that later ones are only timeouts. */
    private static boolean repeat(Callable<Boolean> work, AtomicReference<Throwable> failure) {
        try {
            boolean more = true;
            while (more && failure.get() == null) {
                more = work.call();
            }
            return true;
        } catch (Exception | AssertionError fault) {
            failure.compareAndSet(null, fault);
            throw new IllegalStateException(failure.get());
        }
    }

    /** So that a long run ends when it has failed, and not an hour later. */
    private static List<String> stuckLanes(JdbcClient sql) {
        return sql.sql(
                        "select distinct address from outbox where state = 'PENDING' and created_at < now() - interval '10 minutes'")
                .query(String.class)
                .list();
    }

    /** Only tickets and follow-ups that are with a person may still run. */
    private static boolean isQuiet(JdbcClient sql) {
        return sql.sql("""
                select not exists (select from outbox where state = 'PENDING') and not exists (
                    select from act_ru_execution instance where not exists (select from act_ru_task where proc_inst_id_ = instance.proc_inst_id_))""").query(Boolean.class).single();
    }
}
