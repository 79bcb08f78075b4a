package dev.baton.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Baton against the peer alone, with enough turns to tell a lead of a few percent from chance. */
class PeerBenchmark {
    private static final Duration TURN = Duration.ofSeconds(8);
    private static final int PAIRS = 40 / Load.SHRINK;

    @Test
    void errands() throws IOException {
        try (var postgres = Statements.countingServer();
                var peer = new Peer(postgres.create("peer"), Site.OPEN / Load.SHRINK);
                var site = Site.inUse(postgres, "small", 100_000)) {
            var baton = new Load(site::errand);
            var overRest = new Load(client -> peer.errand());
            baton.warmUp(Load.WARM_UP);
            overRest.warmUp(Load.WARM_UP);
            for (int pair = 0; pair < PAIRS; pair++) {
                // Each goes first as often as the other, so that a drift favours neither.
                (pair % 2 == 0 ? List.of(baton, overRest) : List.of(overRest, baton)).forEach(load -> load.turn(TURN));
            }
            Files.write(
                    Path.of("target", "peer.txt"),
                    List.of("peer: " + overRest, "Baton: " + baton, baton.against(overRest)));
        }
    }
}
