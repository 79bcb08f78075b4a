package dev.baton.database;

import static dev.baton.drill.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.drill.Operator;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import dev.baton.support.TestBaton;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class ExternalDatabaseIT {

    @Test
    void withAUrlTheSameJarUsesThatServerAndTheSampleKeepsOffIt() throws IOException {
        Path directory = Scratch.folder("external");
        try (EmbeddedPostgres server = EmbeddedPostgres.start()) {
            JdbcClient superuser = JdbcClient.create(server.getPostgresDatabase());
            superuser.sql("create role baton login").update();
            superuser.sql("create database baton owner baton").update();
            String url = "spring.datasource.url=" + server.getJdbcUrl("baton", "baton");

            try (var baton = new JarBaton(
                            directory,
                            url,
                            "baton.admin.password=" + TestBaton.ADMIN_PASSWORD,
                            "baton.payment.secret=" + TestBaton.PAYMENT_SECRET)
                    .ready()) {
                var operator = new Operator(baton.address, "admin", TestBaton.ADMIN_PASSWORD, TestBaton.PAYMENT_SECRET);
                operator.openCampus("east", "东校区");
                String no = operator.as("CUSTOMER", "c")
                        .post("/errands", Operator.errand("east"))
                        .ok()
                        .text("orderNo");
                operator.cashier().paid(no, "TX", 300).ok();
                operator.hireRider("9003", "east")
                        .post("/errands/" + no + "/messages", json("name", "ACCEPT"))
                        .ok();
            }
            assertThat(JdbcClient.create(server.getDatabase("baton", "baton"))
                            .sql("select status from orders")
                            .query(String.class)
                            .list())
                    .containsExactly("ACCEPTED");
            assertThat(directory.resolve("baton-data")).doesNotExist();

            try (var sample = new JarBaton(directory, url, "spring.profiles.active=sample")) {
                assertThat(sample.exitCode()).isNotZero();
                assertThat(sample.output()).contains("This database has a real campus");
            }
        }
    }
}
