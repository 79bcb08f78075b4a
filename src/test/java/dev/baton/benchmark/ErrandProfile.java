package dev.baton.benchmark;

import dev.baton.support.Postgres;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Where an errand's processor time goes, for Baton and for the starter, as their JVMs warm up. */
class ErrandProfile {
    private static final int ROUNDS = Integer.getInteger("rounds", 14);
    private static final int ERRANDS = 600;

    @Test
    void measure() throws IOException {
        try (var postgres = new Postgres("max_wal_size=4GB");
                var baseline = new Baseline(postgres.create("stock"));
                var site = new Site(postgres, "small").withOpen(2_000).withSockets()) {
            for (int round = 1; round <= ROUNDS; round++) {

                turn("starter", client -> baseline.errandOnTheEngine(), postgres, site);
                turn("Baton", site::errand, postgres, site);
            }
        }
    }

    private static void turn(String name, IntConsumer errand, Postgres postgres, Site site) throws IOException {
        List<Double> before = millis(postgres, site);
        Load.times(ERRANDS, errand);
        List<Double> after = millis(postgres, site);
        System.out.printf(
                "RESULT %s, ms for each errand: %.1f by the clock; %.1f in Baton, %.1f in PostgreSQL, %.1f in the clients or the starter%n",
                Stream.concat(
                                Stream.of(name),
                                IntStream.range(0, after.size())
                                        .mapToObj(i -> (after.get(i) - before.get(i)) / ERRANDS))
                        .toArray());
    }

    private static List<Double> millis(Postgres postgres, Site site) throws IOException {
        return List.of(
                System.nanoTime() / 1e6,
                cpu(ProcessHandle.of(site.baton.pid()).stream()),
                cpu(postgres.processes().stream()),
                cpu(Stream.of(ProcessHandle.current())));
    }

    private static double cpu(Stream<ProcessHandle> processes) {
        return processes
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .mapToDouble(Duration::toMillis)
                .sum();
    }
}
