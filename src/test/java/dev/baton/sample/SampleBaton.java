package dev.baton.sample;

import static dev.baton.sample.client.Client.json;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Location;
import dev.baton.sample.client.Operator;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The sample, started once for the tests that look at it. */
final class SampleBaton {

    static final Path DIRECTORY = Scratch.folder("sample");
    static final Path DATA = DIRECTORY.resolve("baton-sample-data");
    private static JarBaton baton;
    private static String firstOutput;

    private SampleBaton() {}

    static synchronized JarBaton running() {
        if (baton == null) {
            try {
                baton = JarBaton.copiedTo(DIRECTORY, "spring.profiles.active=sample");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            Runtime.getRuntime().addShutdownHook(new Thread(baton::close));
            firstOutput = baton.ready().output();
        }
        return baton.ready();
    }

    /** Of the start on an empty folder. Some tests restart the sample. */
    static synchronized String firstOutput() {
        running();
        return firstOutput;
    }

    static String secret(String file) throws IOException {
        return Files.readString(DATA.resolve(file)).strip();
    }

    static Operator operator() throws IOException {
        return new Operator(running().address, "admin", secret("admin-password"), secret("payment-secret"));
    }

    /** Its driver went 2.1 km north and 2.1 km east, and typed 400 km. */
    static String rideInReview(String name) throws IOException {
        Operator operator = operator();
        Client driver = operator.hireDriver(name);
        var start = new Location(104.06, 30.67);
        IntFunction<Location> after = steps -> new Location(
                start.lng() + Math.max(0, steps - 21) * 0.001046,
                start.north(100 * Math.min(steps, 21)).lat());
        ObjectNode body = start.ride()
                .put("plate", "川A12345")
                .set("destination", after.apply(42).json().put("address", "小区南门"));
        String no = operator.as("CUSTOMER", name).post("/rides", body).ok().text("orderNo");
        String messages = "/rides/" + no + "/messages";
        operator.admin()
                .post(messages, json("name", "REASSIGN", "courierId", name, "reason", "来电指定"))
                .ok();
        driver.post(messages, json("name", "START", "position", start.json())).ok();
        Instant now = Instant.now();
        driver.post(
                        "/rides/" + no + "/positions",
                        json(
                                "points",
                                IntStream.rangeClosed(0, 42)
                                        .mapToObj(i -> after.apply(i).at(now.plusSeconds(5L * i)))
                                        .toList()))
                .ok();
        driver.post(messages, json("name", "FINISH", "distanceMeters", 400_000, "extrasFen", 1000))
                .ok();
        return no;
    }
}
