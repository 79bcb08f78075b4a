package dev.baton.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/**
 * Programs that only some checks need. Without one the check says so and is skipped; under {@code -Pstrict} it fails.
 */
public final class Tools {

    private Tools() {}

    public static Path require(String program) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
        requireThat(found.isPresent(), program + " is not on the PATH");
        return found.orElseThrow();
    }

    public record Result(int exitCode, String output) {
        public String ok() {
            assertThat(exitCode).as(output).isZero();
            return output;
        }
    }

    public static Result run(Path directory, Map<String, String> environment, String... command) throws IOException {
        var builder = new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(exitOf(process), output);
    }

    public static void requireThat(boolean present, String otherwise) {
        if (present) {
            return;
        }
        if (Boolean.getBoolean("baton.strict")) {
            Assertions.fail(otherwise);
        }
        System.out.println("SKIPPED: " + otherwise);
        Assumptions.abort(otherwise);
    }

    /** Not by {@code onExit()}: for a process that ended long ago, that waits for whichever now has its id. */
    public static int exitOf(Process process) {
        try {
            return process.waitFor();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
