package dev.baton.benchmark;

import dev.baton.support.Postgres;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Where an errand's processor time goes once the JVMs are warm: Baton, the peer and the starter, in alternation. */
class ErrandProfile {
    private static final int TURNS = 5;
    private static final int ERRANDS_A_TURN = 600 / Load.SHRINK;

    /**
     * In milliseconds. {@code servers} are Baton's and the peer's JVMs. {@code here} is this one: the starter, or the
     * clients.
     */
    private record Spent(double clock, double servers, double postgres, double here) {
        static final Spent NOTHING = new Spent(0, 0, 0, 0);

        static Spent soFar(Postgres postgres, List<ProcessHandle> servers) throws IOException {
            return new Spent(
                    System.nanoTime() / 1e6,
                    cpu(servers.stream()),
                    cpu(postgres.processes().stream()),
                    cpu(Stream.of(ProcessHandle.current())));
        }

        Spent plus(Spent other, double times) {
            return new Spent(
                    clock + times * other.clock,
                    servers + times * other.servers,
                    postgres + times * other.postgres,
                    here + times * other.here);
        }

        private static double cpu(Stream<ProcessHandle> processes) {
            return processes
                    .flatMap(process -> process.info().totalCpuDuration().stream())
                    .mapToDouble(Duration::toMillis)
                    .sum();
        }
    }

    private static final class Contender {
        private final String database;
        private final IntConsumer errand;
        private Spent each = Spent.NOTHING;

        Contender(String database, IntConsumer errand) {
            this.database = database;
            this.errand = errand;
        }

        void turn(Postgres postgres, List<ProcessHandle> servers) throws IOException {
            Spent before = Spent.soFar(postgres, servers);
            Load.times(ERRANDS_A_TURN, errand);
            each = each.plus(Spent.soFar(postgres, servers).plus(before, -1), 1.0 / TURNS / ERRANDS_A_TURN);
        }

        void report(Statements counted) {
            System.out.printf(
                    "RESULT %s, ms for each errand: %.1f by the clock; %.1f in its JVM, %.1f in PostgreSQL, %.1f in the clients or the starter%n",
                    database, each.clock(), each.servers(), each.postgres(), each.here());
            for (Statements.Tally tally : counted.tallies(database)) {
                System.out.printf(
                        "RESULT %s, on %s tables: %d statements, %.0f%% of the time in statements%n",
                        database,
                        tally.engine() ? "the engine's" : "its own",
                        tally.calls() / TURNS / ERRANDS_A_TURN,
                        tally.share());
            }
            counted.dearest(database).forEach(statement -> System.out.println("RESULT " + database + ": " + statement));
        }
    }

    @Test
    void measure() throws IOException {
        try (var postgres = Statements.countingServer("pg_stat_statements.track_planning=on");
                var baseline = new Baseline(postgres.create("starter"));
                var peer = new Peer(postgres.create("peer"), 2_000 / Load.SHRINK);
                var site = new Site(postgres, "baton")
                        .withOpen(2_000 / Load.SHRINK)
                        .withSockets()) {
            List<Contender> contenders = List.of(
                    new Contender("starter", client -> baseline.errandOnTheEngine()),
                    new Contender("peer", client -> peer.errand()),
                    new Contender("baton", site::errand));
            contenders.forEach(contender -> Load.times(Load.WARM_UP, contender.errand));
            List<ProcessHandle> servers =
                    List.of(ProcessHandle.of(site.baton.pid()).orElseThrow(), peer.process.toHandle());
            var counted = Statements.fromNow(postgres);
            for (int turn = 0; turn < TURNS; turn++) {
                for (Contender contender : contenders) {
                    contender.turn(postgres, servers);
                }
            }
            contenders.forEach(contender -> contender.report(counted));
        }
    }
}
