package dev.baton.support;

import static org.awaitility.Awaitility.await;

import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A PostgreSQL server of the tests' own, with durable commits, for Batons that are given a URL. */
public final class Postgres implements AutoCloseable {
    public final int port = JarBaton.freePort();

    private final Path directory = Scratch.folder("postgres");
    private final List<String> settings;
    private EmbeddedPostgres server;

    /** Each setting is "name=value". */
    public Postgres(String... settings) {
        this.settings = Stream.concat(
                        Stream.of(
                                "fsync=on",
                                "synchronous_commit=on",
                                "listen_addresses=127.0.0.1",
                                "unix_socket_directories="),
                        Stream.of(settings))
                .toList();
        start();
    }

    public void start() {
        var toLog = ProcessBuilder.Redirect.appendTo(
                Path.of("target", "postgres.log").toFile());
        EmbeddedPostgres.Builder builder = EmbeddedPostgres.builder()
                .setDataDirectory(directory)
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                .setLocaleConfig("locale", "C")
                .setPort(port)
                .setOutputRedirector(toLog)
                .setErrorRedirector(toLog)
                .setPGStartupWait(Duration.ofMinutes(2));
        settings.forEach(setting -> builder.setServerConfig(setting.split("=", 2)[0], setting.split("=", 2)[1]));
        try {
            server = builder.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Makes a database whose owner has the same name and is no superuser. Returns its URL. */
    public String create(String name) {
        sql("postgres").sql("create role " + name + " login").update();
        sql("postgres").sql("create database " + name + " owner " + name).update();
        return "jdbc:postgresql://127.0.0.1:%d/%s?user=%2$s".formatted(port, name);
    }

    /** As the superuser, on a new connection each time. */
    public DataSource source(String database) {
        return server.getDatabase("postgres", database);
    }

    public JdbcClient sql(String database) {
        return JdbcClient.create(source(database));
    }

    /** The postmaster first. */
    public List<ProcessHandle> processes() throws IOException {
        ProcessHandle postmaster = postmaster();
        return Stream.concat(Stream.of(postmaster), postmaster.descendants()).toList();
    }

    public ProcessHandle postmaster() throws IOException {
        return ProcessHandle.of(Long.parseLong(Files.readAllLines(pidFile()).get(0)))
                .orElseThrow();
    }

    private Path pidFile() {
        return directory.resolve("postmaster.pid");
    }

    /** {@code kill -9}, of the server and of each of its processes. */
    public void kill() throws IOException {
        List<ProcessHandle> all = processes();
        all.forEach(ProcessHandle::destroyForcibly);
        // In a container nobody may reap them, and they then count as alive.
        await().until(() ->
                all.stream().allMatch(process -> process.info().command().isEmpty()));
        Files.delete(pidFile());
        close();
    }

    @Override
    public void close() throws IOException {
        server.close();
    }
}
