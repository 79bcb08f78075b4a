package dev.baton.benchmark;

import static dev.baton.sample.client.Client.json;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.support.JarBaton;
import dev.baton.support.Tools;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;

/**
 * What a team would build without Baton: the starter with a timer on each wait, called through {@code /engine-rest}. It
 * has a JVM of its own with Baton's heap, and as many open orders.
 */
final class Peer implements AutoCloseable {
    final Process process;
    private final Client app;

    Peer(String url, int open) throws IOException {
        int port = JarBaton.freePort();
        app = Client.anonymous(URI.create("http://127.0.0.1:" + port));
        process = new ProcessBuilder(
                        JarBaton.JAVA,
                        "-Xmx512m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        StockStarter.class.getName(),
                        url,
                        String.valueOf(port))
                .redirectErrorStream(true)
                .redirectOutput(new File("target/peer.log"))
                .start();
        await().atMost(Duration.ofMinutes(3))
                .ignoreException(UncheckedIOException.class)
                .until(() -> app.get("/../../engine-rest/process-definition/key/errand")
                                .status()
                        == 200);
        Load.times(open, client -> start());
    }

    private String start() {
        String no = UUID.randomUUID().toString();
        app.post("/../../engine-rest/process-definition/key/errand/start", json("businessKey", no))
                .ok();
        return no;
    }

    void errand() {
        String no = start();
        StockStarter.MESSAGES.forEach(
                message -> app.post("/../../engine-rest/message", json("messageName", message, "businessKey", no))
                        .ok());
    }

    @Override
    public void close() {
        Tools.exitOf(process.destroyForcibly());
    }
}
