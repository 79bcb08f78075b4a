package dev.baton.desk.matter;

import dev.baton.core.Bilingual;
import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.payout.Withdrawal;
import dev.baton.money.payout.Withdrawals;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.Proposal;
import dev.baton.platform.engine.task.TaskDetails;
import dev.baton.platform.engine.task.Urgency;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Writes what a task's form in Tasklist shows. It is read anew each time, so the engine stores no phone. */
@Repository
class TaskFormDetails implements TaskDetails {

    private final Jdbc jdbc;
    private final TaskMatters matters;
    private final Withdrawals withdrawals;
    private final Ledger ledger;

    TaskFormDetails(Jdbc jdbc, TaskMatters matters, Withdrawals withdrawals, Ledger ledger) {
        this.jdbc = jdbc;
        this.matters = matters;
        this.withdrawals = withdrawals;
        this.ledger = ledger;
    }

    @Override
    public Urgency urgencyOf(String kind, List<String> causes) {
        return MatterRanks.urgencyOf(kind, causes);
    }

    @Override
    public String about(OpenTask task) {
        OpenMatters.Matter matter = matters.of(task);
        return Stream.of(
                        Stream.ofNullable(matter.detail())
                                .map(detail -> detail.zh().equals(detail.en()) ? detail.zh() : detail.both()),
                        Stream.of("商家投诉 / From the merchant")
                                .filter(line -> matter.causes().contains("BY_MERCHANT")),
                        Stream.ofNullable(task.proposal()).map(TaskFormDetails::referral),
                        Stream.ofNullable(matter.orderNo()).flatMap(this::order),
                        Stream.of(task)
                                .filter(open -> open.process().equals("payout"))
                                .map(this::wallet))
                .flatMap(lines -> lines)
                .collect(Collectors.joining("\n"));
    }

    @Override
    public boolean hasMerchant(OpenTask task) {
        return task.orderNo() != null
                && jdbc.exists("select from orders where order_no = ? and merchant_id is not null", task.orderNo());
    }

    private Stream<String> order(OrderNo no) {
        return jdbc.sql("""
      select amount_fen, errand.note,
             (select sum(amount_fen) from ledger_entry where order_no = orders.order_no and kind = 'REFUND_DUE') as refunded_fen,
             concat_ws(' ', recipient_name, recipient_phone, ride.phone) as customer,
             concat_ws(' ', courier.name, courier.phone) as courier,
             concat_ws(' ', merchant.name, merchant.phone) as merchant,
             concat_ws(' ', campus.name, building_name, recipient_room, pickup_address) as place,
             (select string_agg(data ->> 'note', '; ' order by seq) from order_event
              where order_no = orders.order_no and type = 'REPORT_PROBLEM') as reports
      from orders left join errand using (order_no) left join ride using (order_no)
      left join campus on campus.id = errand.campus_id left join courier on courier.id = courier_id
      left join merchant on merchant.id = merchant_id
      where order_no = ?""", no).single(TaskFormDetails::lines).stream();
    }

    private static List<String> lines(ResultSet row, int n) throws SQLException {
        Fen refunded = Rows.fen(row, "refunded_fen");
        return Stream.of(
                        line("反馈", "Reported", row.getString("reports")),
                        line(
                                "订单金额",
                                "Order amount",
                                "¥" + Rows.fen(row, "amount_fen").yuan()),
                        line("已退款", "Refunded", refunded.isZero() ? null : "¥" + refunded.yuan()),
                        line("顾客", "Customer", row.getString("customer")),
                        line("接单人", "Courier", row.getString("courier")),
                        line("商家", "Merchant", row.getString("merchant")),
                        line("地点", "Place", row.getString("place")),
                        line("备注", "Note", row.getString("note")))
                .flatMap(Optional::stream)
                .toList();
    }

    private static String referral(Proposal proposal) {
        return new Bilingual("%s 转交，建议的金额见调度台", "Referred by %s; the desk has the proposed amounts")
                        .with(proposal.by())
                        .both()
                + ": " + proposal.reason();
    }

    private String wallet(OpenTask task) {
        Withdrawal withdrawal = withdrawals.get(task.subject());
        Ledger.Balance left =
                ledger.balanceOf(new Account.Wallet(withdrawal.payee().caller()));
        return new Bilingual("%s钱包里另有 ¥%s 可提现，¥%s 冻结", "%sThe wallet also has ¥%s available and ¥%s on hold")
                .with(
                        withdrawal.reviewCause() == Withdrawal.ReviewCause.OWNER_BARRED
                                ? new Bilingual("户主已被停用。", "The owner is blocked or disabled. ")
                                : "",
                        left.availableFen().yuan(),
                        left.heldFen().yuan())
                .both();
    }

    private static Optional<String> line(String zh, String en, @Nullable String value) {
        return Optional.ofNullable(value).filter(text -> !text.isEmpty()).map(text -> zh + " " + en + ": " + text);
    }
}
