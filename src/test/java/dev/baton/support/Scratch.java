package dev.baton.support;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.boot.SpringApplication;
import org.springframework.util.FileSystemUtils;

/** Folders under {@code target}, removed when the tests end. */
public final class Scratch {

    private Scratch() {}

    public static Path folder(String name) {
        try {
            Path folder = Files.createTempDirectory(Files.createDirectories(Path.of("target", "scratch")), name)
                    .toAbsolutePath();
            // These run after Spring has closed its contexts, and so stopped their databases.
            SpringApplication.getShutdownHandlers().add(() -> FileSystemUtils.deleteRecursively(folder.toFile()));
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
