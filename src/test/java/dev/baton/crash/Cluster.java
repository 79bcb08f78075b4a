package dev.baton.crash;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Cashier;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.support.Broker;
import dev.baton.support.JarBaton;
import dev.baton.support.Postgres;
import dev.baton.support.Scratch;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.TestBaton;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Two jars on one PostgreSQL and one RabbitMQ, and the means to kill each of the four. */
final class Cluster implements AutoCloseable {
    final Postgres postgres = new Postgres();
    final Broker broker = new Broker();

    private final String[] settings = JarBaton.secrets(Stream.of(
                    StandInWechatPay.CLOUD.settings(),
                    StandInMiniProgram.CLOUD.settings(),
                    Stream.of(
                            "spring.datasource.url=" + postgres.create("baton"),
                            broker.setting(),
                            "baton.diagrams=" + OwnLogic.folder().toAbsolutePath(),
                            "baton.errand.pay-within=20s",
                            "baton.print.confirm-within=5s",
                            "baton.outbox.lease=20s",
                            "baton.grab.releases-a-day=0"))
            .flatMap(some -> some)
            .toArray(String[]::new));
    private final Path directory = Scratch.folder("cluster");
    private final AtomicReferenceArray<JarBaton> nodes = new AtomicReferenceArray<>(2);
    private final List<JarBaton> all = new ArrayList<>();

    /** A first start leaves an archive of the loaded classes, with which the many later ones are quicker. */
    Cluster() throws IOException {
        new JarBaton(directory, Map.of("JDK_JAVA_OPTIONS", "-XX:ArchiveClassesAtExit=classes.jsa"), settings)
                .ready()
                .close();
    }

    /** It serves some time later. */
    JarBaton start(int node) throws IOException {
        all.add(new JarBaton(directory, Map.of("JDK_JAVA_OPTIONS", "-XX:SharedArchiveFile=classes.jsa"), settings));
        nodes.set(node, all.get(all.size() - 1));
        return nodes.get(node);
    }

    JarBaton node(int node) {
        return nodes.get(node);
    }

    /** Alive or not. */
    URI anyNode() {
        return nodes.get(ThreadLocalRandom.current().nextInt(2)).address;
    }

    /** Kills the next victim with {@code kill -9}, and returns when it is back. */
    String strike(int turn) throws IOException {
        if (turn % 3 == 2) {
            int node = turn / 3 % 2;
            nodes.get(node).kill();
            start(node).ready();
            return "node";
        }
        if (turn % 3 == 1) {
            broker.destroy();
            broker.start();
            return "broker";
        }
        postgres.kill();
        for (Reply refusal : Concurrently.run(Stream.of(0, 1)
                .<Supplier<Reply>>map(node -> () -> new Cashier(nodes.get(node).address, TestBaton.PAYMENT_SECRET)
                        .report("refund.failed", json("refundNo", "none")))
                .toList())) {
            assertThat(refusal.status() + " "
                            + refusal.headers().firstValue("Retry-After").orElse(""))
                    .isEqualTo("503 1");
        }
        postgres.start();
        Stream.of(0, 1).forEach(node -> nodes.get(node).ready());
        return "database";
    }

    @Override
    public void close() throws IOException {
        all.forEach(JarBaton::kill);
        Files.writeString(
                Path.of("target", "crash-run.log"),
                all.stream().map(JarBaton::output).collect(Collectors.joining("\n")));
        broker.destroy();
        postgres.close();
    }
}
