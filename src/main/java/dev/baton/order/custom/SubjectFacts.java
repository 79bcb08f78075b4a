package dev.baton.order.custom;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.engine.diagram.Facts;
import dev.baton.platform.support.BusinessZone;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Repository;

/** Reads what an operator's steps may know of an order, a print task, or the order of a follow-up. */
@Repository
public class SubjectFacts {

    /** @param scope errand, ride or print */
    public record Subject(String orderNo, String scope, Facts facts, List<Caller> parties) {}

    private static final String ORDER = """
            select order_no, lower(kind) as scope, amount_fen, customer_id, orders.courier_id, orders.merchant_id,
                   campus_id, building_id, type, size, parcel_count, goods_fen, stars, condition
            from orders left join errand using (order_no) left join rating using (order_no) left join campus on campus.id = campus_id
            where order_no =\s""";
    private static final String TICKET = """
            select order_no, 'print' as scope, 0 as amount_fen, null as customer_id, null as courier_id, task.merchant_id,
                   null as campus_id, null as building_id, null as type, null as size, 0 as parcel_count, 0 as goods_fen, 0 as stars, null as condition
            from print_task task join ticket on ticket.id = ticket_id where task.id = ?""";

    private final Jdbc jdbc;
    private final BusinessZone zone;
    private final Clock clock;

    SubjectFacts(Jdbc jdbc, BusinessZone zone, Clock clock) {
        this.jdbc = jdbc;
        this.zone = zone;
        this.clock = clock;
    }

    public Subject of(String process, String businessKey) {
        String query = switch (process) {
            case "print" -> TICKET;
            case "errand", "ride" -> ORDER + "?";
            default -> ORDER + "(select order_no from follow_up where follow_up_no = ?)";
        };
        return jdbc.sql(query, businessKey)
                .single((row, n) -> new Subject(
                        row.getString("order_no"),
                        row.getString("scope"),
                        new Facts(
                                row.getLong("amount_fen"),
                                row.getLong("goods_fen"),
                                text(row, "campus_id"),
                                text(row, "building_id"),
                                text(row, "customer_id"),
                                text(row, "merchant_id"),
                                text(row, "type"),
                                text(row, "size"),
                                row.getInt("parcel_count"),
                                zone.local(clock.instant()),
                                row.getInt("stars"),
                                text(row, "condition")),
                        Stream.of(
                                        Rows.orNull(row, "customer_id", id -> Caller.customer(new Id(id))),
                                        Rows.orNull(row, "courier_id", id -> Caller.courier(new Id(id))),
                                        Rows.orNull(row, "merchant_id", id -> Caller.merchant(new Id(id))))
                                .flatMap(Stream::ofNullable)
                                .toList()));
    }

    private static String text(ResultSet row, String column) throws SQLException {
        return requireNonNullElse(row.getString(column), "");
    }
}
