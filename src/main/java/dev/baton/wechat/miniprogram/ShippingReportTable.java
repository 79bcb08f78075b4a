package dev.baton.wechat.miniprogram;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

@Repository
class ShippingReportTable {

    private static final String OPEN = """
    select *, refunded_fen = amount_fen as refunded from shipping_report join payment using (transaction_id)
    where state in ('NEW', 'DUE', 'REFUSED')""";

    private final Jdbc jdbc;

    ShippingReportTable(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    /** False if the payment has its report already. */
    boolean add(String transactionId, String appId, String openid) {
        return jdbc.sql(
                                "insert into shipping_report (transaction_id, app_id, openid) values (?, ?, ?) on conflict do nothing")
                        .params(transactionId, appId, openid)
                        .update()
                == 1;
    }

    Optional<ShippingReport> findOpen(String transactionId) {
        return jdbc.sql(OPEN + " and transaction_id = ?")
                .param(transactionId)
                .query(ShippingReportTable::read)
                .optional();
    }

    List<ShippingReport> refusedOrPaidBefore(Instant time, @Nullable OrderNo orderNo, int limit) {
        return jdbc.sql(
                        OPEN
                                + " and (state = 'REFUSED' or paid_at < ?) and (?::text is null or known_order_no = ?) order by paid_at limit ?")
                .params(time, orderNo, orderNo, limit)
                .query(ShippingReportTable::read)
                .list();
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
                .query((row, n) -> Rows.instant(row, "shipped_at"))
                .single();
    }

    private static ShippingReport read(ResultSet row, int n) throws SQLException {
        return new ShippingReport(
                row.getString("transaction_id"),
                new OrderNo(row.getString("known_order_no")),
                row.getString("app_id"),
                row.getString("openid"),
                ShippingReport.State.valueOf(row.getString("state")),
                Rows.instant(row, "paid_at"),
                row.getBoolean("refunded"),
                row.getObject("shipped_at") != null,
                row.getString("remark"));
    }
}
