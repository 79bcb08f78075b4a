package dev.baton.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.Baton;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code java -jar baton.jar} as a process of its own, in the heap that Baton promises to fit. */
public final class JarBaton implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    public static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    private static final Path JAR = Path.of("target", "baton.jar").toAbsolutePath();

    /** The jar with its libraries beside it, which starts in two thirds of the time. */
    private static final class Unpacked {
        static final Path FOLDER = Scratch.folder("jar");

        static {
            try {
                Tools.run(
                                FOLDER,
                                Map.of(),
                                JAVA,
                                "-Djarmode=tools",
                                "-jar",
                                JAR.toString(),
                                "extract",
                                "--destination",
                                ".")
                        .ok();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    public final URI address;

    private final ProcessBuilder builder;
    private Process process;
    private final Path output;

    /** Starts it in {@code directory}, which is where its default data folder then is. */
    public JarBaton(Path directory, String... settings) throws IOException {
        this(directory, Map.of(), settings);
    }

    public JarBaton(Path directory, Map<String, String> environment, String... settings) throws IOException {
        this(List.of("-jar", Unpacked.FOLDER.resolve("baton.jar").toString()), directory, environment, settings);
    }

    /** The one file, copied there as an operator would. */
    public static JarBaton copiedTo(Path directory, String... settings) throws IOException {
        return of(Files.copy(JAR, directory.resolve("baton.jar")), directory, settings);
    }

    /** Another build's jar. */
    public static JarBaton of(Path jar, Path directory, String... settings) throws IOException {
        return new JarBaton(List.of("-jar", jar.toString()), directory, Map.of(), settings);
    }

    /** With one more bean, from the tests' classes. */
    public static JarBaton with(Class<?> bean, Path directory, String... settings) throws IOException {
        String classPath = Unpacked.FOLDER.resolve("baton.jar")
                + File.pathSeparator
                + Path.of("target", "test-classes").toAbsolutePath();
        return new JarBaton(
                List.of("-Dspring.main.sources=" + bean.getName(), "-cp", classPath, Baton.class.getName()),
                directory,
                Map.of(),
                settings);
    }

    private JarBaton(List<String> launch, Path directory, Map<String, String> environment, String... settings)
            throws IOException {
        int port = freePort();
        address = URI.create("http://127.0.0.1:" + port);
        output = Files.createTempFile(directory, "output", ".txt");
        var command = new ArrayList<>(List.of(JAVA, "-Xmx512m"));
        // As the tests' own JVM: quick to start, except in a benchmark.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(flag -> flag.startsWith("-XX:"))
                .forEach(command::add);
        command.addAll(launch);
        command.add("--server.port=" + port);
        Stream.of(settings).forEach(setting -> command.add("--" + setting));
        builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        process = builder.directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
    }

    public static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public JarBaton ready() {
        await().atMost(PATIENCE)
                .pollInterval(Duration.ofMillis(250))
                .ignoreException(UncheckedIOException.class)
                .until(() -> !process.isAlive()
                        || Client.anonymous(address)
                                        .get("/../../actuator/health/readiness")
                                        .status()
                                == 200);
        assertThat(process.isAlive()).as(this::output).isTrue();
        return this;
    }

    /** For one that was started with {@link #secrets}. */
    public Operator operator() {
        return new Operator(address, "admin", TestBaton.ADMIN_PASSWORD, TestBaton.PAYMENT_SECRET);
    }

    /** These settings, with the tests' secrets and no rate limit. */
    public static String[] secrets(String... settings) {
        return Stream.concat(
                        Stream.of(
                                "baton.admin.password=" + TestBaton.ADMIN_PASSWORD,
                                "baton.payment.secret=" + TestBaton.PAYMENT_SECRET,
                                "baton.limits.requests-per-second=0"),
                        Stream.of(settings))
                .toArray(String[]::new);
    }

    /** Asks it to stop, without waiting. */
    public void terminate() {
        process.destroy();
    }

    public long pid() {
        return process.pid();
    }

    public String jcmd(String... command) throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        return Tools.run(
                        Path.of("."),
                        Map.of(),
                        Stream.concat(Stream.of(jcmd, "" + pid()), Stream.of(command))
                                .toArray(String[]::new))
                .ok();
    }

    public int exitCode() {
        await().atMost(PATIENCE).until(() -> !process.isAlive());
        return process.exitValue();
    }

    public String output() {
        try {
            return Files.readString(output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** After {@link #kill}: on the same port and data. */
    public void restart() throws IOException {
        process = builder.start();
        ready();
    }

    /** {@code kill -9}. */
    public void kill() {
        Tools.exitOf(process.destroyForcibly());
    }

    @Override
    public void close() {
        process.destroy();
        Tools.exitOf(process);
    }
}
