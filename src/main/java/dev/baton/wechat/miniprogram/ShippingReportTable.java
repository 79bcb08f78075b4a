package dev.baton.wechat.miniprogram;

import dev.baton.core.Caller;
import dev.baton.core.CampusChoice;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Rows;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

@Repository
record ShippingReportTable(Jdbc jdbc) {

    private static final String OPEN = """
    select shipping_report.*, known_order_no, payment.paid_at, shipped_at is not null as shipped, (select appointment_at from errand where order_no = known_order_no) as booked_for,
                case when done_fen = amount_fen then 'MADE' when done_fen + pending_fen = amount_fen then 'UNDER_WAY' else 'NONE' end as refund
            from shipping_report join payment using (transaction_id)
            left join lateral (select * from refunded_there where transaction_id = payment.transaction_id) there on true

    where state in ('NEW', 'DUE', 'REFUSED')""";

    private static final RowMapper<ShippingReport> REPORT =
            new RecordMapper<>(ShippingReport.class, "known_order_no as orderNo");

    /** False if the payment has its report already. */
    boolean add(String transactionId, String appId, String openid) {
        return jdbc.sql(
                                "insert into shipping_report (transaction_id, app_id, openid) values (?, ?, ?) on conflict do nothing")
                        .params(transactionId, appId, openid)
                        .update()
                == 1;
    }

    Optional<ShippingReport> findOpen(String transactionId) {
        return jdbc.sql(OPEN + " and payment.transaction_id = ?", transactionId).optional(REPORT);
    }

    /** The answer comes with the transaction's next round trip. */
    void forEachOpenOf(OrderNo orderNo, Consumer<String> transaction) {
        jdbc.sql(
                        "select transaction_id from shipping_report join payment using (transaction_id) where known_order_no = ? and state in ('NEW', 'DUE')")
                .param(orderNo)
                .queue(String.class, ids -> ids.forEach(transaction));
    }

    /** Those that WeChat has refused, or that are due before this time and not being refunded. */
    List<ShippingReport> refusedOrDueBefore(Instant time, CampusChoice campuses, @Nullable OrderNo orderNo, int limit) {
        return jdbc.where("select * from (" + OPEN + ") open")
                .and(
                        "(state = 'REFUSED' or refund = 'NONE' and coalesce(promised_for, paid_at + interval '48 hours') < ?)",
                        time)
                .within(campuses, "campus_of(known_order_no)")
                .and("known_order_no = ?", orderNo)
                .then("order by paid_at limit ?", limit)
                .list(REPORT);
    }

    void promise(String transactionId, Instant time) {
        jdbc.sql("update shipping_report set promised_for = ? where transaction_id = ?", time, transactionId)
                .update();
    }

    void move(String transactionId, ShippingReport.State to, @Nullable String remark, @Nullable Caller by) {
        jdbc.sql(
                        "update shipping_report set state = ?, remark = ?, decided_by = coalesce(?, decided_by) where transaction_id = ? and state not in ('REPORTED', 'NOT_NEEDED')")
                .params(to, remark, by, transactionId)
                .update();
    }

    /** Returns the first time that was given. */
    Instant ship(String transactionId, Instant at) {
        return jdbc.sql(
                        "update shipping_report set shipped_at = coalesce(shipped_at, ?) where transaction_id = ? returning shipped_at")
                .params(at, transactionId)
                .single((row, n) -> Rows.instant(row, "shipped_at"));
    }
}
