package dev.baton.money.payment.charge;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.order.Order;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/** Writers hold the order's lock. */
@Repository
public class ChargeTable {

    private static final RowMapper<Charge> CHARGE = new RecordMapper<>(Charge.class, "deadline_at as deadline");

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
                .optional(CHARGE);
    }

    void setDeadline(String chargeNo, Instant deadline) {
        jdbc.sql("update charge set deadline_at = ? where charge_no = ?", deadline, chargeNo)
                .update();
    }

    public Charge get(String chargeNo) {
        return jdbc.sql("select * from charge where charge_no = ?", chargeNo).single(CHARGE);
    }

    public Optional<Charge> find(Order order, String chargeNo) {
        return of(order).stream()
                .filter(charge -> charge.chargeNo().equals(chargeNo))
                .findAny();
    }

    /** Oldest first. */
    public List<Charge> of(Order order) {
        return order.adjusted()
                ? jdbc.sql("select * from charge where order_no = ? order by position", order.no())
                        .list(CHARGE)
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
}
