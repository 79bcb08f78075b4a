package dev.baton.platform.database.upgrade;

import static dev.baton.sample.client.Client.json;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.support.JarBaton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A running Baton with its data folder's database, through which a test brings deadlines forward. */
record Installation(Operator operator, JdbcClient sql) {
    static Installation of(JarBaton baton, Path directory) throws IOException {
        Path data = directory.resolve("baton-data");
        String port =
                Files.readAllLines(data.resolve("postgres/postmaster.pid")).get(3);
        return new Installation(
                baton.operator(),
                JdbcClient.create(new DriverManagerDataSource(
                        "jdbc:postgresql://127.0.0.1:" + port + "/postgres",
                        "postgres",
                        Files.readString(data.resolve("database-password")).strip())));
    }

    Client admin() {
        return operator.admin();
    }

    /** Such as "errand Task_AwaitRider". */
    List<String> waitsInUse() {
        return sql.sql(
                        "select distinct key_ || ' ' || act_id_ from act_ru_execution join act_re_procdef diagram on diagram.id_ = proc_def_id_ where act_id_ is not null")
                .query(String.class)
                .list();
    }

    void expire(String orderNo) {
        expire("orders", "order_no", orderNo);
    }

    /** Brings the deadline forward to now, and waits for its timer. */
    void expire(String table, String key, String number) {
        List<String> timers = sql.sql(
                        "select job.id_ from act_ru_job job join act_ru_execution instance on instance.id_ = process_instance_id_ where business_key_ = ?")
                .param(number)
                .query(String.class)
                .list();
        sql.sql("update %s set deadline_at = now() where %s = ?".formatted(table, key))
                .param(number)
                .update();
        sql.sql("update act_ru_job set duedate_ = now() at time zone 'UTC' where id_ in (:ids)")
                .param("ids", timers)
                .update();
        await().atMost(Duration.ofSeconds(40))
                .until(() -> sql.sql("select from act_ru_job where id_ in (:ids)")
                        .param("ids", timers)
                        .query()
                        .listOfRows()
                        .isEmpty());
    }

    void decide(String subject, String outcome, Object... fields) {
        JsonNode task = admin().all("/desk/tasks").stream()
                .filter(isAbout(subject))
                .findAny()
                .orElseThrow();
        admin().post(
                        "/desk/tasks/" + task.path("taskId").asText() + "/decisions",
                        json(fields).put("outcome", outcome).put("reason", "已核实"))
                .ok();
    }

    void awaitTaskAbout(String subject) {
        await().atMost(Duration.ofSeconds(40))
                .until(() -> admin().all("/desk/tasks").stream().anyMatch(isAbout(subject)));
    }

    private static Predicate<JsonNode> isAbout(String subject) {
        return task -> task.path("subject").asText().equals(subject);
    }
}
