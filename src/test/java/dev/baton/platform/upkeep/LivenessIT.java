package dev.baton.platform.upkeep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.support.JarBaton;
import dev.baton.support.Postgres;
import dev.baton.support.Scratch;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One Baton, started with no JVM flag but its heap, goes from bad to worse. */
@Thorough
class LivenessIT {
    @Test
    void aDeadWorkerTurnsTheProbesDownAndAFullHeapEndsTheProcess() throws IOException {
        try (var postgres = new Postgres();
                JarBaton baton = JarBaton.with(
                                Failures.class,
                                Scratch.folder("liveness"),
                                "spring.datasource.url=" + postgres.create("liveness"),
                                "baton.workers.stalled-after=5s",
                                "baton.limits.body-within=1s",
                                "management.endpoint.health.show-details=always")
                        .ready()) {
            Client client = Client.anonymous(baton.address);
            Supplier<String> liveness =
                    () -> client.get("/../../actuator/health/liveness").body().toString();
            assertThat(liveness.get()).doesNotContain("DOWN");
            aStalledBodyIsGivenUpOn(baton.address);

            client.get("/../../fail/job-executor").ok();
            assertThat(liveness.get()).contains("DOWN", "job executor");
            assertThat(Stream.of("", "/readiness")
                            .map(group ->
                                    client.get("/../../actuator/health" + group).status()))
                    .containsOnly(503);

            client.get("/../../fail/relay").ok();
            await().atMost(Duration.ofMinutes(1)).until(() -> liveness.get().contains("Relay"));

            assertThatThrownBy(() -> client.get("/../../fail/heap")).isInstanceOf(UncheckedIOException.class);
            assertThat(baton.exitCode()).isEqualTo(3);
            assertThat(baton.output()).contains("Out of memory");
        }
    }

    private static void aStalledBodyIsGivenUpOn(URI baton) throws IOException {
        try (var socket = new Socket(baton.getHost(), baton.getPort())) {
            socket.setSoTimeout(15_000);
            socket.getOutputStream()
                    .write("POST /api/v1/quotes HTTP/1.1\r\nHost: baton\r\nContent-Length: 9\r\n\r\n{".getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 503")
                    .contains("UNAVAILABLE");
        }
    }
}
