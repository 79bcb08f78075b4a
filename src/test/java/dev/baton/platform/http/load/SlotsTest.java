package dev.baton.platform.http.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.core.Refusal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SlotsTest {
    private final Slots slots = new Slots();

    @Test
    void readsPastTheirQueueAreRefusedAtOnceAndHoldUpNoStep() throws Exception {
        List<Slots.Held> running = Stream.generate(() -> slots.take(Workload.READING))
                .limit(Workload.READING.forTheNode)
                .toList();
        var outcomes = new ConcurrentLinkedQueue<String>();
        var readers = new ArrayList<Thread>();
        for (int n = 0; n <= Workload.READING.mostWaiting; n++) {
            var reader = new Thread(() -> outcomes.add(read()));
            readers.add(reader);
            reader.start();
            await().pollDelay(Duration.ZERO)
                    .pollInterval(Duration.ofMillis(1))
                    .until(reader::getState, Set.of(Thread.State.TIMED_WAITING, Thread.State.TERMINATED)::contains);
        }

        assertThat(outcomes).containsExactly("UNAVAILABLE");
        slots.take(Workload.ORDINARY).close();

        running.forEach(Slots.Held::close);
        for (Thread reader : readers) {
            reader.join();
        }
        assertThat(outcomes).filteredOn("served"::equals).hasSize(Workload.READING.mostWaiting);
    }

    private String read() {
        try (Slots.Held unused = slots.take(Workload.READING)) {
            return "served";
        } catch (Refusal refusal) {
            return refusal.code().name();
        }
    }
}
