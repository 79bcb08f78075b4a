package dev.baton.desk.matter;

import dev.baton.core.Bilingual;
import dev.baton.core.OrderNo;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.payout.Withdrawal;
import dev.baton.money.payout.Withdrawals;
import dev.baton.order.Order;
import dev.baton.order.OrderTable;
import dev.baton.platform.engine.task.OpenTask;
import dev.baton.platform.engine.task.Proposal;
import dev.baton.platform.engine.task.TaskDetails;
import dev.baton.platform.engine.task.Urgency;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Writes what a task's form in Tasklist shows. It is read anew each time, so the engine stores no phone. */
@Component
record TaskFormDetails(
        OrderTable orders, OrderBriefs briefs, TaskMatters matters, Withdrawals withdrawals, Ledger ledger)
        implements TaskDetails {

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
        return Optional.ofNullable(task.orderNo())
                .flatMap(OrderNo::parse)
                .flatMap(orders::find)
                .map(Order::merchantId)
                .isPresent();
    }

    private Stream<String> order(OrderNo no) {
        OrderBriefs.OrderBrief order = briefs.of(no);
        return Stream.of(
                        line("反馈", "Reported", order.reports()),
                        line("订单金额", "Order amount", "¥" + order.amountFen().yuan()),
                        line(
                                "已退款",
                                "Refunded",
                                order.refundedFen().isZero()
                                        ? null
                                        : "¥" + order.refundedFen().yuan()),
                        line("顾客", "Customer", order.customer()),
                        line("接单人", "Courier", order.courier()),
                        line("商家", "Merchant", order.merchant()),
                        line("地点", "Place", order.route()),
                        line("备注", "Note", order.note()))
                .flatMap(Optional::stream);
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
        return Optional.ofNullable(value).map(text -> zh + " " + en + ": " + text);
    }
}
