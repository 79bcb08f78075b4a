package dev.baton.order.custom;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Repository;

/** Reads what an operator's steps need to know of an order or a print task. */
@Repository
public class SubjectFacts {
    public record Subject(
            String orderNo, long amountFen, String campusId, String type, int parcelCount, List<Caller> parties) {}

    private final Jdbc jdbc;

    SubjectFacts(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    public Subject of(String process, String businessKey) {
        String query = process.equals("print")
                ? "select order_no, task.merchant_id, 0 as amount_fen, null as customer_id, null as courier_id, '' as campus_id, '' as type, 0 as parcel_count from print_task task join ticket on ticket.id = ticket_id where task.id = ?"
                : "select * from orders left join errand using (order_no) where order_no = ?";
        return jdbc.sql(query, businessKey)
                .single((row, n) -> new Subject(
                        row.getString("order_no"),
                        row.getLong("amount_fen"),
                        requireNonNullElse(row.getString("campus_id"), ""),
                        requireNonNullElse(row.getString("type"), ""),
                        row.getInt("parcel_count"),
                        Stream.of(
                                        Rows.orNull(row, "customer_id", id -> Caller.customer(new Id(id))),
                                        Rows.orNull(row, "courier_id", id -> Caller.courier(new Id(id))),
                                        Rows.orNull(row, "merchant_id", id -> Caller.merchant(new Id(id))))
                                .flatMap(Stream::ofNullable)
                                .toList()));
    }
}
