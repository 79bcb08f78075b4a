package dev.baton.support;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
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
}
