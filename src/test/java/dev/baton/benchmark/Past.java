package dev.baton.benchmark;

import dev.baton.sample.client.Concurrently;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Fills a database with finished orders by copying every row of a real one, since a million would take hours to run.
 */
final class Past {
    private static final int ORDERS_A_DAY = 2_000;

    /** Each table, and what makes a copy's row differ from the model's. */
    private static final List<List<String>> COPIES = List.of(
            List.of(
                    "orders",
                    "order_no no",
                    "customer_id customer",
                    "courier_id rider",
                    "created_at moment",
                    "since moment"),
            List.of(
                    "errand",
                    "order_no no",
                    "recipient_phone phone",
                    "recipient_name '收件人' || n % 2000",
                    "batch_id null"),
            List.of("order_event", "order_no no", "at moment"),
            List.of("assignment", "order_no no", "courier_id rider"),
            List.of("payment", "order_no no", "transaction_id no", "at moment", "paid_at moment"),
            List.of(
                    "ledger_entry",
                    "order_no no",
                    "reference no",
                    "at moment",
                    "to_account regexp_replace(to_account, ':.*', ':' || rider)"),
            List.of(
                    "notice",
                    "order_no no",
                    "recipient 'CUSTOMER:' || customer",
                    "position n + ascii(substr(type, 9)) * 100000000::bigint"));

    private Past() {}

    /** 200 riders, 20,000 customers and 2,000 names share them, the newest having ended yesterday. */
    static void fill(JdbcClient sql, String model, int orders) {
        sql.sql(
                        "insert into courier select 'past-' || n, '骑手 ' || n, phone, kind, campus_id, true, true, true, false, 10 from generate_series(0, 199) n, (select * from courier limit 1) one")
                .update();
        Concurrently.run(COPIES.stream()
                .<Supplier<Integer>>map(copy -> () -> copy(sql, copy, model, orders))
                .toList());
        sql.sql(
                        "insert into wallet select wallet, sum(amount_fen) from ledger_entry where wallet like '%:past-%' group by wallet")
                .update();
        sql.sql("vacuum analyze").update();
        sql.sql("checkpoint").update();
    }

    private static int copy(JdbcClient sql, List<String> copy, String model, int orders) {
        Map<String, String> changed = copy.stream()
                .skip(1)
                .map(change -> change.split(" ", 2))
                .collect(Collectors.toMap(change -> change[0], change -> change[1]));
        List<String> columns = sql.sql(
                        "select column_name from information_schema.columns where table_name = ? and is_identity = 'NO' and is_generated = 'NEVER'")
                .param(copy.get(0))
                .query(String.class)
                .list();
        // Without triggers and foreign-key checks, which would double the time.
        return sql.sql("""
                set session_replication_role = replica; set synchronous_commit = off;
                with model as materialized (select * from %1$s where order_no = '%4$s')
                insert into %1$s (%2$s) select %3$s
                from (select n, 'E2025-PAST' || lpad(n::text, 7, '0') as no, 'past-' || n %% 20000 as customer, 'past-' || n %% 200 as rider,
                             (13900000000 + n %% 20000)::text as phone, now() - interval '1 day' * (1 + (%5$d - n) / %6$d.0) as moment
                      from generate_series(1, %5$d) n) copy, lateral (select * from model offset 0) model""".formatted(
                                copy.get(0),
                                String.join(", ", columns),
                                columns.stream()
                                        .map(column -> changed.getOrDefault(column, "model." + column))
                                        .collect(Collectors.joining(", ")),
                                model,
                                orders,
                                ORDERS_A_DAY))
                .update();
    }
}
