package dev.baton.platform.database;

import dev.baton.core.Bilingual;
import dev.baton.platform.support.CannotStart;
import dev.baton.platform.support.Secrets;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnExpression;
import org.springframework.boot.autoconfigure.jdbc.JdbcConnectionDetails;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Runs a real PostgreSQL in the data folder if no datasource URL is configured. The library is meant for tests, so this
 * class configures it to be durable and private.
 */
@Component
@ConditionalOnExpression("!T(org.springframework.util.StringUtils).hasText(environment['spring.datasource.url'])")
class EmbeddedDatabase implements JdbcConnectionDetails, AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(EmbeddedDatabase.class);
    private static final String PASSWORD_FILE = "database-password";
    private static final int ANY_PORT = 0;
    /** Part of the data folder's format: no other major version of PostgreSQL can open its files. */
    static final String MAJOR_VERSION = "17";

    private final DataFolder folder;
    private final FileLock folderLock;
    private final String password;
    private final Postmaster postmaster;
    private final int port;
    private EmbeddedPostgres server;
    private boolean closed;

    EmbeddedDatabase(DataFolder folder) throws IOException {
        this.folder = folder;
        this.folderLock = lock(folder);
        this.password = folder.secret(PASSWORD_FILE, Secrets::newPassword);
        this.postmaster = new Postmaster(folder.resolve("postgres"));
        requireOurVersion(postmaster.directory().resolve("PG_VERSION"));
        this.server = start(ANY_PORT);
        this.port = server.getPort();
    }

    /** The operating system releases the lock when the process ends, so a killed Baton leaves no stale lock. */
    private static FileLock lock(DataFolder folder) throws IOException {
        Path file = folder.resolve("baton.lock");
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        DataFolder.keepPrivate(file);
        FileLock lock = channel.tryLock();
        if (lock == null) {
            channel.close();
            throw new CannotStart(
                    new Bilingual("另一个 Baton 正在使用数据目录 %s。", "Another Baton is already using the data folder %s.")
                            .with(folder),
                    new Bilingual("请先停止它，或另设 baton.data-dir。", "Stop it first, or set another baton.data-dir."));
        }
        return lock;
    }

    static void requireOurVersion(Path versionFile) throws IOException {
        String found = Files.exists(versionFile) ? Files.readString(versionFile).strip() : MAJOR_VERSION;
        if (!found.equals(MAJOR_VERSION)) {
            throw new CannotStart(
                    new Bilingual(
                                    "数据目录属于 PostgreSQL %s，而此 Baton 内置的是 %s。",
                                    "The data folder is of PostgreSQL %s, and this Baton carries %s.")
                            .with(found, MAJOR_VERSION),
                    new Bilingual(
                            "请用写入它的那个版本启动，或按 docs/backup.md 迁到外部数据库。",
                            "Start the release that wrote it, or move to an external database as docs/backup.md shows."));
        }
    }

    private EmbeddedPostgres start(int wantedPort) throws IOException {
        postmaster.clearAway();
        Path programs = folder.resolve("postgres-programs");
        Path serverLog = folder.resolve("postgres.log");
        var toLog = ProcessBuilder.Redirect.appendTo(serverLog.toFile());
        EmbeddedPostgres started = EmbeddedPostgres.builder()
                .setDataDirectory(postmaster.directory())
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                // The default is a shared temporary folder, where other users could replace the binaries.
                .setOverrideWorkingDirectory(programs.toFile())
                .setOutputRedirector(toLog)
                .setErrorRedirector(toLog)
                .setPort(wantedPort)
                .setPGStartupWait(Duration.ofMinutes(2))
                // These go to initdb after the library's "-A trust", and the later option wins.
                .setLocaleConfig("auth", "scram-sha-256")
                .setLocaleConfig("pwfile", folder.resolve(PASSWORD_FILE).toString())
                .setLocaleConfig("locale", "C")
                .setConnectConfig("password", password)
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setServerConfig("max_connections", "100")
                // An error's detail would log the whole row, including the phone number and pickup code.
                .setServerConfig("log_error_verbosity", "terse")
                .start();
        keepPrivate(programs, serverLog, postmaster.directory().resolve("epg-lock"));
        return started;
    }

    private static void keepPrivate(Path... trees) throws IOException {
        for (Path tree : trees) {
            if (Files.exists(tree)) {
                try (Stream<Path> paths = Files.walk(tree)) {
                    for (Path path : paths.toList()) {
                        DataFolder.keepPrivate(path);
                    }
                }
            }
        }
    }

    @Scheduled(fixedDelay = 2, timeUnit = TimeUnit.SECONDS)
    synchronized void restartIfDead() throws IOException {
        if (!closed && postmaster.running().isEmpty()) {
            log.warn("The embedded PostgreSQL has stopped; starting it again");
            server.close();
            server = start(port);
        }
    }

    @Override
    public String getJdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    @Override
    public String getUsername() {
        return "postgres";
    }

    @Override
    public String getPassword() {
        return password;
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        server.close();
        folderLock.channel().close();
    }
}
