package dev.baton.money.payout;

import dev.baton.core.Bilingual;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.platform.engine.task.Decision;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;

/** Implements the service tasks of {@code payout.bpmn}. The caller must hold the withdrawal's lock. */
@Service
public class Payouts {
    private final WithdrawalTable table;
    private final Ledger ledger;
    private final Feed feed;
    private final ApplicationEventPublisher providers;
    private final PayoutLimits limits;
    private final Clock clock;
    private final Payees payees;

    Payouts(
            WithdrawalTable table,
            Ledger ledger,
            Feed feed,
            ApplicationEventPublisher providers,
            PayoutLimits limits,
            Clock clock,
            Payees payees) {
        this.table = table;
        this.ledger = ledger;
        this.feed = feed;
        this.providers = providers;
        this.limits = limits;
        this.clock = clock;
        this.payees = payees;
    }

    public void reserve(String no) {
        Withdrawal withdrawal = table.get(no);
        ledger.move(
                withdrawal.amountFen(), withdrawal.wallet(), Account.Books.RESERVED, EntryKind.WITHDRAWAL, no, null);
    }

    /**
     * Requests the transfer from the provider. Every attempt uses the same withdrawal number, which prevents the
     * provider from paying twice.
     */
    public void ask(String no) {
        Withdrawal withdrawal = table.get(no);
        if (withdrawal.status() == Withdrawal.Status.IN_REVIEW || withdrawal.status() == Withdrawal.Status.UNKNOWN) {
            // Hours may have passed since the request was checked.
            payees.requireStillPayable(withdrawal);
        }
        if (table.beginAttempt(no, clock.instant().plus(limits.answerWithin()))) {
            providers.publishEvent(new PayoutEvents.Requested(table.get(no)));
        }
    }

    public void askPayee(String no, Withdrawal.Confirmation confirmation) {
        if (table.awaitConfirmation(no, confirmation, clock.instant().plus(limits.confirmWithin()))) {
            tell(table.get(no), "confirm", "提现 %s 元：请在微信中确认收款", "Withdrawal of %s yuan: please confirm it in WeChat");
        }
    }

    /** The amount stays reserved, because a missing answer does not tell whether the money was sent. */
    public void markUnknown(String no) {
        table.move(no, Withdrawal.Status.UNKNOWN);
    }

    public void book(String no) {
        end(no, Withdrawal.Status.SUCCEEDED, paid -> pay(paid, Account.Books.RESERVED, EntryKind.PAYOUT));
    }

    /**
     * Books a transfer that succeeded after its amount was returned to the wallet. The wallet is charged even if that
     * makes it negative.
     */
    public void bookLate(String no) {
        end(no, Withdrawal.Status.SUCCEEDED, paid -> pay(paid, paid.wallet(), EntryKind.LATE_PAYOUT));
    }

    public void release(String no, @Nullable Decision decision) {
        Optional.ofNullable(decision)
                .filter(made -> made.outcome().equals("REJECT"))
                .ifPresent(made -> table.explain(
                        no, made.reason(), new Bilingual("管理员驳回：%s", "An admin rejected it: %s").with(made.reason())));
        end(no, Withdrawal.Status.FAILED, failed -> {
            ledger.move(
                    failed.amountFen(),
                    Account.Books.RESERVED,
                    failed.wallet(),
                    EntryKind.WITHDRAWAL_RETURNED,
                    no,
                    null);
            tell(
                    failed,
                    "failed",
                    "提现 %s 元未成功，已退回余额",
                    "The withdrawal of %s yuan was not made and is back in your wallet");
        });
    }

    private void end(String no, Withdrawal.Status status, Consumer<Withdrawal> books) {
        if (table.move(no, status)) {
            Withdrawal ended = table.get(no);
            books.accept(ended);
            providers.publishEvent(new PayoutEvents.Ended(ended));
        }
    }

    private void pay(Withdrawal paid, Account from, EntryKind kind) {
        ledger.move(paid.amountFen(), from, paid.provider().account(), kind, paid.withdrawalNo(), null);
        tell(paid, "succeeded", "提现 %s 元已到账", "The withdrawal of %s yuan has been paid");
    }

    private void tell(Withdrawal withdrawal, String type, String zh, String en) {
        Bilingual text = new Bilingual(zh, en).with(withdrawal.amountFen().yuan());
        Bilingual advice = withdrawal.status() == Withdrawal.Status.FAILED ? withdrawal.advice() : null;
        feed.send(new Notice(
                withdrawal.payee().caller(),
                "withdrawal." + type,
                null,
                advice == null ? text : new Bilingual("%s。%s", "%s. %s").with(text, advice),
                false));
    }
}
