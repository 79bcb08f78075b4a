package dev.baton.crash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.support.Broker;
import dev.baton.support.Thorough;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

@Thorough
class DeadNodeIT {

    @Test
    void theJobThatItHeldRunsOnTheOtherNode() throws IOException, SQLException {
        Broker.require();
        try (var cluster = new Cluster()) {
            JdbcClient sql = cluster.postgres.sql("baton");
            Operator operator = cluster.start(0).ready().operator();
            operator.openCampus("east", "东校区");
            operator.admin()
                    .post(
                            "/errands",
                            Operator.errand("east").put("customerId", "nobody").put("orderNo", "ORPHAN"))
                    .ok();

            dieHoldingTheDeadline(cluster, sql);
            Instant death = Instant.now();

            assertThat(
                            holds(
                                    sql,
                                    "select lock_exp_time_ < now() at time zone 'UTC' + interval '40 seconds' from act_ru_job where type_ = 'timer'"))
                    .isTrue();
            Client admin = cluster.start(1).ready().operator().admin();
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> admin.get("/orders/ORPHAN/events")
                            .text("items/1/to")
                            .equals("CANCELLED"));
            System.out.printf(
                    "RESULT a dead node's job ran after %d s%n",
                    Duration.between(death, Instant.now()).toSeconds());
        }
    }

    /** The node acquires the job, waits for the order's lock, and is killed. */
    private static void dieHoldingTheDeadline(Cluster cluster, JdbcClient sql) throws SQLException {
        sql.sql("update orders set deadline_at = now()").update();
        try (Connection blocker = cluster.postgres.source("baton").getConnection()) {
            blocker.setAutoCommit(false);
            blocker.createStatement().execute("select from orders for update");
            sql.sql("update act_ru_job set duedate_ = now() at time zone 'UTC' where type_ = 'timer'")
                    .update();
            await().until(() -> holds(sql, "select count(*) > 0 from pg_locks where not granted"));
            cluster.node(0).kill();
        }
    }

    private static boolean holds(JdbcClient sql, String condition) {
        return sql.sql(condition).query(Boolean.class).single();
    }
}
