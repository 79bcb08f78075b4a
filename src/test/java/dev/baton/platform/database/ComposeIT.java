package dev.baton.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.Json;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.support.Broker;
import dev.baton.support.JarBaton;
import dev.baton.support.Postgres;
import dev.baton.support.Scratch;
import dev.baton.support.Thorough;
import dev.baton.support.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** No container is started: Compose resolves the file, and the jar gets the same settings against local servers. */
@Thorough
class ComposeIT {

    private static Tools.Result config(Map<String, String> environment) throws IOException {
        return Tools.run(
                Path.of("."),
                environment,
                Tools.require("docker-compose").toString(),
                "--env-file",
                "/dev/null",
                "config",
                "--format",
                "json");
    }

    private static JsonNode services() throws IOException {
        return Json.read(
                        config(Map.of("DATABASE_PASSWORD", Broker.PASSWORD, "BROKER_PASSWORD", Broker.PASSWORD))
                                .ok(),
                        JsonNode.class)
                .path("services");
    }

    @Test
    void itHasNoPasswordOfItsOwnAndPublishesOnlyBaton() throws IOException {
        assertThat(config(Map.of()).output()).contains("put it in .env");
        JsonNode services = services();
        assertThat(services.findValuesAsText("published")).containsExactly("8080");
        assertThat(services.at("/baton/ports/0/host_ip").asText()).isEqualTo("127.0.0.1");
        assertThat(services.at("/baton/volumes")
                        .valueStream()
                        .filter(volume -> volume.path("read_only").asBoolean())
                        .map(volume -> "optional:file:" + volume.path("target").asText() + "/"))
                .containsExactly(services.at("/baton/environment/SPRING_CONFIG_ADDITIONALLOCATION")
                        .asText());
        assertThat(services)
                .hasSize(3)
                .allMatch(service -> service.has("volumes") && (service.has("healthcheck") || service.has("build")));
    }

    @Test
    void withItsSettingsTheJarUsesTheDatabaseAndTheBrokerAndStopsGracefully() throws Exception {
        Broker.require();
        JsonNode services = services();
        Path directory = Scratch.folder("compose");
        Path config = Files.createDirectory(directory.resolve("mounted"));
        Files.writeString(config.resolve("application.yaml"), "baton.zone: Asia/Tokyo");
        try (var postgres = new Postgres()) {
            postgres.create(services.at("/postgres/environment/POSTGRES_DB").asText());
            var environment = new HashMap<>(Map.of("BATON_DATADIR", directory.toString()));
            services.at("/baton/environment")
                    .forEachEntry((name, value) -> environment.put(
                            name,
                            value.asText()
                                    .replace("/config/", config + "/")
                                    .replace("postgres:5432", "127.0.0.1:" + postgres.port)
                                    .replace("rabbitmq:5672", "127.0.0.1:" + Broker.shared().port)));

            try (var baton = new JarBaton(directory, environment).ready()) {
                var operator = new Operator(
                        baton.address,
                        "admin",
                        Files.readString(directory.resolve("admin-password")).strip(),
                        Files.readString(directory.resolve("payment-secret")).strip());
                operator.openCampus("east", "东校区");
                String no = operator.as("CUSTOMER", "c")
                        .post("/errands", Operator.errand("east"))
                        .ok()
                        .text("orderNo");

                await().untilAsserted(() -> assertThat(postgres.sql("baton")
                                .sql("select address || ' ' || state from outbox")
                                .query(String.class)
                                .list())
                        .containsExactly("EVENTS SENT"));
                assertThat(directory.resolve("postgres")).doesNotExist();
                assertThat(operator.admin().get("/errands/" + no).text("createdAt"))
                        .endsWith("+09:00");
                assertThat(payWhileItStops(
                                        baton,
                                        postgres,
                                        () -> operator.cashier().paid(no, "TX", 300))
                                .text("status"))
                        .isEqualTo("PAID");
                baton.exitCode();
                assertThat(baton.output()).doesNotContain("ERROR", "WARN");
            }
        }
    }

    private static Reply payWhileItStops(JarBaton baton, Postgres postgres, Supplier<Reply> payment)
            throws SQLException {
        try (java.sql.Connection blocker = postgres.source("baton").getConnection()) {
            blocker.setAutoCommit(false);
            blocker.createStatement().execute("select from orders for update");
            var underWay = CompletableFuture.supplyAsync(payment);
            await().until(() -> postgres.sql("baton")
                    .sql("select count(*) > 0 from pg_locks where not granted")
                    .query(Boolean.class)
                    .single());
            baton.terminate();
            await().until(() -> baton.output().contains("Commencing graceful shutdown"));
            blocker.rollback();
            return underWay.join();
        }
    }
}
