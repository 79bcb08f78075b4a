package dev.baton.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.drill.Operator;
import dev.baton.support.JarBaton;
import dev.baton.support.Postgres;
import dev.baton.support.Scratch;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class ExternalDatabaseIT {

    @Test
    void withAUrlTheJarUsesThatServerStopsGracefullyAndKeepsTheSampleOffIt() throws Exception {
        Path directory = Scratch.folder("external");
        try (var postgres = new Postgres()) {
            String url = "spring.datasource.url=" + postgres.create("baton");
            JdbcClient sql = postgres.sql("baton");

            try (var baton = new JarBaton(directory, JarBaton.secrets(url)).ready();
                    java.sql.Connection blocker = postgres.source("baton").getConnection()) {
                Operator operator = baton.operator();
                operator.openCampus("east", "东校区");
                String no = operator.as("CUSTOMER", "c")
                        .post("/errands", Operator.errand("east"))
                        .ok()
                        .text("orderNo");
                blocker.setAutoCommit(false);
                blocker.createStatement().execute("select from orders for update");
                var underWay =
                        CompletableFuture.supplyAsync(() -> operator.cashier().paid(no, "TX", 300));
                await().until(() -> sql.sql("select count(*) > 0 from pg_locks where not granted")
                        .query(Boolean.class)
                        .single());

                baton.terminate();
                await().until(() -> baton.output().contains("Commencing graceful shutdown"));
                blocker.rollback();

                assertThat(underWay.join().text("status")).isEqualTo("PAID");
                baton.exitCode();
                assertThat(baton.output()).doesNotContain("ERROR", "WARN");
            }

            assertThat(sql.sql("select status from orders").query(String.class).list())
                    .containsExactly("PAID");
            assertThat(directory.resolve("baton-data")).doesNotExist();
            try (var sample = new JarBaton(directory, url, "spring.profiles.active=sample")) {
                assertThat(sample.exitCode()).isNotZero();
                assertThat(sample.output()).contains("This database has a real campus");
            }
        }
    }
}
