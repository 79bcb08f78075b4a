package dev.baton.platform.database.upgrade;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import dev.baton.support.Console;
import dev.baton.support.JarBaton;
import dev.baton.support.Loopback;
import dev.baton.support.Release;
import dev.baton.support.Scratch;
import dev.baton.support.Slow;
import dev.baton.support.StandInFeie;
import dev.baton.support.TestBaton;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Each released Baton leaves something at every wait of every diagram. Today's jar opens its folder and finishes it
 * all.
 */
@Slow
class UpgradeIT {
    private static final Pattern WAIT = Pattern.compile("(?:receiveTask|userTask|callActivity) id=\"(\\w+)");

    private final Path directory = Scratch.folder("upgrade");
    private final List<String> webhooks = new CopyOnWriteArrayList<>();
    private volatile boolean receiverIsUp;
    private final HttpServer receiver = Loopback.serve(exchange -> {
        if (receiverIsUp) {
            webhooks.add(exchange.getRequestHeaders().getFirst("webhook-id"));
        }
        Loopback.reply(exchange, receiverIsUp ? 204 : 503, "");
    });

    @AfterEach
    void stopTheReceiver() {
        receiver.stop(0);
    }

    @ParameterizedTest
    @EnumSource
    void everythingThatWasLeftWaitingIsFinished(Release release) throws IOException {
        Path jar = release.jar();
        List<OpenWork> work = switch (release) {
            case V7 -> List.of(new BasicWork(release));
            case V18 -> List.of(new BasicWork(release), new MishapWork());
        };
        String[] settings = JarBaton.secrets(Stream.concat(
                        StandInFeie.CLOUD.settings(),
                        Stream.of(
                                "baton.grab.preferred-for=1h",
                                "baton.grab.nearby-for=1h",
                                "baton.print.confirm-within=1h",
                                "baton.deadlines.grace=0s"))
                .toArray(String[]::new));
        List<String> unsent;
        try (JarBaton old = JarBaton.of(jar, directory, settings).ready()) {
            var released = Installation.of(old, directory);
            released.admin()
                    .put("/webhooks/backend", json("url", Loopback.url(receiver)))
                    .ok();
            work.forEach(part -> part.leaveIn(released));
            Stream.of("ADMIN", "DISPATCHER")
                    .forEach(role -> released.admin()
                            .put(
                                    "/staff/old-" + role,
                                    json("name", role, "password", TestBaton.ADMIN_PASSWORD, "role", role))
                            .ok());
            assertThat(released.waitsInUse())
                    .containsAll(waitsOf(jar.getParent().resolveSibling("bpmn")));
            unsent = released.sql()
                    .sql("select id::text from outbox where channel = 'webhook' and state = 'PENDING'")
                    .query(String.class)
                    .list();
            assertThat(unsent).hasSizeGreaterThan(50);
        }

        receiverIsUp = true;
        try (JarBaton today = new JarBaton(directory, settings).ready()) {
            var upgraded = Installation.of(today, directory);
            staffStillWork(today);
            assertThat(upgraded.admin().get("/audit").ok().list("findings")).isEmpty();
            assertThat(upgraded.admin().get("/desk/overview").body().toString()).doesNotContain("PROCESS_STOPPED");
            upgraded.sql()
                    .sql("update outbox set due_at = now() where channel = 'webhook' and state = 'PENDING'")
                    .update();
            await().atMost(Duration.ofMinutes(1)).until(() -> webhooks.containsAll(unsent));

            work.forEach(part -> part.finishIn(upgraded));
            upgraded.sql()
                    .sql("select refund_no from refund")
                    .query(String.class)
                    .list()
                    .forEach(no -> upgraded.operator()
                            .cashier()
                            .report("refund.succeeded", json("refundNo", no))
                            .ok());

            assertThat(upgraded.waitsInUse()).isEmpty();
            assertThat(upgraded.admin().get("/audit").ok().list("findings")).isEmpty();
            assertThat(today.output()).doesNotContain("ERROR");
        }
    }

    /** The tasks that were left open have got their due times, and only the admin's Tasklist has the withdrawals. */
    private static void staffStillWork(JarBaton baton) {
        for (String role : List.of("ADMIN", "DISPATCHER")) {
            var tasklist = new Console(baton.address);
            assertThat(baton.operator().admin().get("/staff/old-" + role).text("role"))
                    .isEqualTo(role);
            assertThat(tasklist.signIn("tasklist", "old-" + role, TestBaton.ADMIN_PASSWORD))
                    .isEqualTo(200);
            String tasks = tasklist.send("GET", Console.ENGINE + "/task", "").body();
            assertThat(tasks).contains("Task_ResolveOrderProblem").doesNotContain("\"due\":null");
            assertThat(tasks.contains("Task_ApproveWithdrawal")).isEqualTo(role.equals("ADMIN"));
        }
    }

    private static List<String> waitsOf(Path diagrams) throws IOException {
        var waits = new ArrayList<String>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(diagrams, "*.bpmn")) {
            for (Path file : files) {
                String process = file.getFileName().toString().replace(".bpmn", "");
                WAIT.matcher(Files.readString(file))
                        .results()
                        .forEach(wait -> waits.add(process + " " + wait.group(1)));
            }
        }
        return waits;
    }
}
