package dev.baton.support;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import dev.baton.platform.support.Secrets;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.springframework.boot.SpringApplication;

/** A throwaway RabbitMQ node on loopback, with a port mapper of its own. */
public final class Broker {

    public static final String PASSWORD = Secrets.newPassword();

    /** Debian's script on the PATH would switch to the system's node. {@code -Drabbitmq=…} names another release's. */
    private static final Path SERVER = Path.of(System.getProperty("rabbitmq", "/usr/lib/rabbitmq/bin/rabbitmq-server"));

    private static final class Shared {
        static final Broker BROKER = new Broker();
    }

    /** Apart from the broker, since it would take the claims of any other Baton there. */
    private static final class Served {
        static final TestBaton BATON = new TestBaton(Shared.BROKER.setting());
    }

    private final Path home = Scratch.folder("rabbit");
    public final int port = JarBaton.freePort();
    private final int mapperPort = JarBaton.freePort();
    private final int peerPort = JarBaton.freePort();
    private Process node;

    /** Skips the calling test where RabbitMQ is not installed. */
    public static Path require() {
        Tools.requireThat(
                Files.isExecutable(SERVER) || System.getProperty("rabbitmq") == null,
                "there is no RabbitMQ at " + SERVER);
        return Files.isExecutable(SERVER) ? SERVER : Tools.require("rabbitmq-server");
    }

    public static Broker shared() {
        return Shared.BROKER;
    }

    /** A Baton that uses the shared broker. */
    public static TestBaton baton() {
        return Served.BATON;
    }

    public Broker() {
        Process mapper = run((Files.isExecutable(SERVER.resolveSibling("epmd"))
                        ? SERVER.resolveSibling("epmd")
                        : Tools.require("epmd"))
                .toString());
        start();
        SpringApplication.getShutdownHandlers().add(() -> {
            destroy();
            mapper.destroy();
        });
    }

    public String setting() {
        return "spring.rabbitmq.addresses=amqp://baton:" + PASSWORD + "@127.0.0.1:" + port;
    }

    public Connection connect() throws IOException, TimeoutException {
        var factory = new ConnectionFactory();
        factory.setHost("127.0.0.1");
        factory.setPort(port);
        factory.setUsername("baton");
        factory.setPassword(PASSWORD);
        factory.setAutomaticRecoveryEnabled(false);
        return factory.newConnection();
    }

    public void start() {
        node = run(require().toString());
        await().atMost(Duration.ofMinutes(3))
                .pollInterval(Duration.ofMillis(250))
                .ignoreExceptions()
                .untilAsserted(() -> connect().close());
    }

    /** {@code kill -9}. */
    public void kill() {
        // The broker saves its list of quorum queues lazily, and cannot recover one that is missing from it.
        LockSupport.parkNanos(Duration.ofSeconds(3).toNanos());
        destroy();
    }

    public void destroy() {
        List<ProcessHandle> all =
                Stream.concat(node.descendants(), Stream.of(node.toHandle())).toList();
        all.forEach(ProcessHandle::destroyForcibly);
        Tools.exitOf(node);
        await().untilAsserted(() -> assertThatThrownBy(() -> connect().close()).isInstanceOf(IOException.class));
    }

    private Process run(String program) {
        var process = new ProcessBuilder(program)
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(home.resolve("output").toFile()));
        process.environment()
                .putAll(Map.ofEntries(
                        Map.entry("HOME", home.toString()),
                        // A release from conda-forge has its own Erlang beside it.
                        Map.entry("PATH", SERVER.getParent() + File.pathSeparator + System.getenv("PATH")),
                        Map.entry("ERL_EPMD_ADDRESS", "127.0.0.1"),
                        Map.entry("ERL_EPMD_PORT", "" + mapperPort),
                        Map.entry("RABBITMQ_DEFAULT_USER", "baton"),
                        Map.entry("RABBITMQ_DEFAULT_PASS", PASSWORD),
                        Map.entry("RABBITMQ_NODENAME", "baton@localhost"),
                        Map.entry("RABBITMQ_NODE_IP_ADDRESS", "127.0.0.1"),
                        Map.entry("RABBITMQ_NODE_PORT", "" + port),
                        Map.entry("RABBITMQ_DIST_PORT", "" + peerPort),
                        Map.entry(
                                "RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS",
                                // No busy waiting, since the broker shares its cores with everything under test.
                                "+sbwt none +sbwtdcpu none +sbwtdio none"
                                        + " -kernel inet_dist_use_interface {127,0,0,1} -rabbit disk_free_limit 1000000"),
                        Map.entry("RABBITMQ_MNESIA_BASE", home.resolve("data").toString()),
                        Map.entry("RABBITMQ_LOG_BASE", home.resolve("log").toString()),
                        Map.entry(
                                "RABBITMQ_ENABLED_PLUGINS_FILE",
                                home.resolve("plugins").toString())));
        try {
            return process.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
