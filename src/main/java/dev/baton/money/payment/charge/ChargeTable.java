package dev.baton.money.payment.charge;

import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.order.Order;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

/** Writers hold the order's lock. */
@Repository
public class ChargeTable {

    private final Clock clock;
    private final RecordTable<Charge> table;

    ChargeTable(Jdbc jdbc, Clock clock) {
        this.clock = clock;
        this.table = jdbc.table("charge", "charge_no", new RecordMapper<>(Charge.class, "deadline_at as deadline"));
    }

    void insert(Charge charge) {
        table.insert(charge, "created_at", clock.instant());
    }

    /** Empty unless it was still due. */
    Optional<Charge> end(String chargeNo, Charge.Status status) {
        return table.set("status = ? where charge_no = ? and status = 'DUE'", status, chargeNo)
                .optional();
    }

    void setDeadline(String chargeNo, Instant deadline) {
        table.set("deadline_at = ? where charge_no = ?", deadline, chargeNo);
    }

    public Charge get(String chargeNo) {
        return table.find(chargeNo).orElseThrow();
    }

    public Optional<Charge> find(Order order, String chargeNo) {
        return of(order).stream()
                .filter(charge -> charge.chargeNo().equals(chargeNo))
                .findAny();
    }

    /** Oldest first. */
    public List<Charge> of(Order order) {
        return order.adjusted()
                ? table.where("order_no = ? order by position", order.no()).list()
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
