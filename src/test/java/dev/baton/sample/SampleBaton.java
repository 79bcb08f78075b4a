package dev.baton.sample;

import dev.baton.sample.drill.Operator;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The sample, started once for the tests that look at it. */
final class SampleBaton {

    static final Path DIRECTORY = Scratch.folder("sample");
    static final Path DATA = DIRECTORY.resolve("baton-sample-data");
    private static JarBaton baton;

    private SampleBaton() {}

    static synchronized JarBaton running() {
        if (baton == null) {
            try {
                baton = JarBaton.copiedTo(DIRECTORY, "spring.profiles.active=sample");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Runtime.getRuntime().addShutdownHook(new Thread(baton::close));
        }
        return baton.ready();
    }

    static String secret(String file) throws IOException {
        return Files.readString(DATA.resolve(file)).strip();
    }

    static Operator operator() throws IOException {
        return new Operator(running().address, "admin", secret("admin-password"), secret("payment-secret"));
    }
}
