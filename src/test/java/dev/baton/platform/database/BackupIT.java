package dev.baton.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.support.Postgres;
import dev.baton.support.Scratch;
import dev.baton.support.Slow;
import dev.baton.support.TestBaton;
import dev.baton.support.Tools;
import dev.baton.support.Town;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Runs the very commands of docs/backup.md. */
@Slow
class BackupIT {
    private final Path directory = Scratch.folder("backup");

    private void follow(Map<String, String> environment, String... blocks) throws IOException {
        String manual = Files.readString(Path.of("docs", "backup.md"));
        String script = Stream.of(blocks)
                .map(name ->
                        manual.substring(manual.indexOf("# " + name + "\n")).split("```", 2)[0])
                .collect(Collectors.joining());
        Tools.run(directory, environment, "bash", "-euc", script).ok();
    }

    private static Map<String, String> at(Postgres postgres, String database) {
        return Map.of("PGHOST", "127.0.0.1", "PGPORT", "" + postgres.port, "PGUSER", database, "PGDATABASE", database);
    }

    @Test
    void everyCopyFinishesItsOpenOrders() throws IOException {
        String client = Tools.run(directory, Map.of(), Tools.require("pg_dump").toString(), "--version")
                .ok();
        Tools.requireThat(client.matches("(?s).*\\) (1[7-9]|[2-9][0-9]).*"), "pg_dump is older than 17");
        var original = new TestBaton(directory.resolve("baton-data"));
        var town = new Town(original);
        List<String> orders = Stream.of("CREATED", "PAID", "ACCEPTED", "PICKED", "DELIVERED", "COMPLETED")
                .map(status -> town.errandAt(status).no)
                .toList();
        follow(Map.of(), "connect", "copy", "dump");
        original.stop();

        finish(new TestBaton(directory.resolve("backup")), town, orders);
        try (var postgres = new Postgres()) {
            String moved = "spring.datasource.url=" + postgres.create("moved");
            String restored = "spring.datasource.url=" + postgres.create("restored");
            follow(at(postgres, "moved"), "restore", "dump");
            follow(at(postgres, "restored"), "restore");
            finish(new TestBaton(moved), town, orders);
            finish(new TestBaton(restored), town, orders);

            assertThatThrownBy(() -> new TestBaton(restored, "spring.profiles.active=sample"))
                    .as("the sample keeps off real data")
                    .hasStackTraceContaining("This database has a real campus");
        }
    }

    /** With the rider's old token. */
    private static void finish(TestBaton copy, Town town, List<String> orders) {
        try {
            var rider = new Client(copy.address, town.rider.client().headers());
            for (String no : orders) {
                copy.operator.cashier().paid(no, "TX-" + no, Operator.FEE).ok();
                Operator.RIDERS_MESSAGES.forEach(message ->
                        rider.post("/errands/" + no + "/messages", message).ok());
            }
            assertThat(rider.get("/wallet").number("availableFen")).isEqualTo(orders.size() * Operator.EARNING);
            assertThat(copy.operator.admin().get("/audit").ok().list("findings"))
                    .isEmpty();
        } finally {
            copy.stop();
        }
    }
}
