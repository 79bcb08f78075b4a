package dev.baton.money.payment;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.order.Order;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Writers hold the order's lock. */
@Repository
public class ChargeTable {

    private final Jdbc jdbc;
    private final Clock clock;

    ChargeTable(Jdbc jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    void insert(Charge charge) {
        jdbc.sql(
                        "insert into charge (charge_no, order_no, kind, amount_fen, status, deadline_at, created_at, offered) values (?, ?, ?, ?, ?, ?, ?, ?)")
                .params(
                        charge.chargeNo(),
                        charge.orderNo(),
                        charge.kind(),
                        charge.amountFen(),
                        charge.status(),
                        charge.deadline(),
                        clock.instant(),
                        charge.offered())
                .queue();
    }

    /** Empty unless it was still due. */
    Optional<Charge> end(String chargeNo, Charge.Status status) {
        return jdbc.sql("update charge set status = ? where charge_no = ? and status = 'DUE' returning *")
                .params(status, chargeNo)
                .query(ChargeTable::charge)
                .optional();
    }

    void setDeadline(String chargeNo, Instant deadline) {
        jdbc.sql("update charge set deadline_at = ? where charge_no = ?")
                .params(deadline, chargeNo)
                .update();
    }

    public Charge get(String chargeNo) {
        return jdbc.sql("select * from charge where charge_no = ?")
                .param(chargeNo)
                .query(ChargeTable::charge)
                .single();
    }

    public Optional<Charge> find(Order order, String chargeNo) {
        return of(order).stream()
                .filter(charge -> charge.chargeNo().equals(chargeNo))
                .findAny();
    }

    /** Oldest first. */
    public List<Charge> of(Order order) {
        return order.adjusted()
                ? jdbc.sql("select * from charge where order_no = ? order by position")
                        .param(order.no())
                        .query(ChargeTable::charge)
                        .list()
                : List.of();
    }

    public List<Charge> paidOf(Order order) {
        return of(order).stream()
                .filter(charge -> charge.status() == Charge.Status.PAID)
                .toList();
    }

    public static Refusal notFound() {
        return Code.NOT_FOUND.because("该订单没有这笔费用", "This order has no such charge");
    }

    private static Charge charge(ResultSet row, int n) throws SQLException {
        return new Charge(
                row.getString("charge_no"),
                Rows.orderNo(row),
                Charge.Kind.valueOf(row.getString("kind")),
                Rows.fen(row, "amount_fen"),
                Charge.Status.valueOf(row.getString("status")),
                Rows.instant(row, "deadline_at"),
                row.getBoolean("offered"));
    }
}
