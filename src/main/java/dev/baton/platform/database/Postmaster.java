package dev.baton.platform.database;

import dev.baton.core.Bilingual;
import dev.baton.platform.support.CannotStart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The PostgreSQL server process of one database directory, found through its {@code postmaster.pid}. */
record Postmaster(Path directory) {

    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(60);

    /**
     * Returns empty if no server is running, including when the file's PID now belongs to another program or to another
     * database's server.
     */
    Optional<ProcessHandle> running() throws IOException {
        return named().filter(this::servesThisDirectory);
    }

    /**
     * Stops a server left running by a killed Baton, and removes a stale PID file. Call this only while holding the
     * data folder's lock.
     */
    void clearAway() throws IOException {
        Optional<ProcessHandle> orphan = running();
        if (orphan.isPresent()) {
            orphan.get().destroy();
            awaitExit(orphan.get());
        }
        if (named().isPresent()) {
            // PostgreSQL removes a dead server's PID file itself, unless the PID has been reused.
            Files.deleteIfExists(pidFile());
        }
    }

    private void awaitExit(ProcessHandle orphan) throws IOException {
        // Poll instead of using onExit(): in a container the orphan may never be reaped, and would then count as alive
        // for ever.
        long giveUp = System.nanoTime() + STOP_TIMEOUT.toNanos();
        while (running().isPresent()) {
            if (System.nanoTime() > giveUp) {
                throw new CannotStart(
                        new Bilingual(
                                        "上次遗留的 PostgreSQL（进程 %s）未能停止。",
                                        "The PostgreSQL of an earlier run (process %s) does not stop.")
                                .with(orphan.pid()),
                        new Bilingual(
                                "请断开连接它的客户端后重试。", "Close the clients that are connected to it, then start again."));
            }
            java.util.concurrent.locks.LockSupport.parkNanos(
                    Duration.ofMillis(100).toNanos());
        }
    }

    private boolean servesThisDirectory(ProcessHandle process) {
        ProcessHandle.Info info = process.info();
        boolean postgres =
                info.command().filter(command -> command.contains("postgres")).isPresent();
        // Windows does not show another process's arguments.
        return postgres && info.arguments().map(this::nameThisDirectory).orElse(true);
    }

    private boolean nameThisDirectory(String[] arguments) {
        int option = List.of(arguments).indexOf("-D");
        try {
            return option >= 0 && Files.isSameFile(Path.of(arguments[option + 1]), directory);
        } catch (IOException noSuchDirectory) {
            return false;
        }
    }

    private Optional<ProcessHandle> named() throws IOException {
        try (Stream<String> lines = Files.lines(pidFile())) {
            return lines.findFirst().map(Long::parseLong).flatMap(ProcessHandle::of);
        } catch (NoSuchFileException stopped) {
            return Optional.empty();
        }
    }

    private Path pidFile() {
        return directory.resolve("postmaster.pid");
    }
}
