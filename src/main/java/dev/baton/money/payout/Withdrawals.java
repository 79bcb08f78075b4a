package dev.baton.money.payout;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.Ledger;
import dev.baton.money.ledger.Provider;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.platform.support.SerialNumbers;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Accepts and looks up withdrawal requests. */
@Service
public class Withdrawals {

    @Schema(example = "{\"amountFen\": 480}")
    public record NewWithdrawal(
            @NotNull @Min(1) @Max(Fen.LIMIT) Long amountFen) {}

    @Schema(name = "RequestedWithdrawal")
    public record Requested(@JsonUnwrapped Withdrawal withdrawal, boolean duplicate) {}

    private final RequestKeys keys;
    private final WithdrawalTable table;
    private final Ledger ledger;
    private final PayoutAddresses addresses;
    private final Processes processes;
    private final PayoutLimits limits;
    private final Clock clock;
    private final Payees payees;
    private final SerialNumbers numbers;

    Withdrawals(
            RequestKeys keys,
            WithdrawalTable table,
            Ledger ledger,
            PayoutAddresses addresses,
            Processes processes,
            PayoutLimits limits,
            Clock clock,
            Payees payees,
            SerialNumbers numbers) {
        this.keys = keys;
        this.table = table;
        this.ledger = ledger;
        this.addresses = addresses;
        this.processes = processes;
        this.limits = limits;
        this.clock = clock;
        this.payees = payees;
        this.numbers = numbers;
    }

    public Requested request(RequestKey key, NewWithdrawal request) {
        // WeChat accepts only letters and digits in this number.
        String no = numbers.next('W').replace("-", "");
        return keys.once(
                key,
                request,
                no,
                () -> {
                    open(no, key.caller(), Fen.of(request.amountFen()));
                    return new Requested(table.get(no), false);
                },
                earlier -> new Requested(table.get(earlier), true));
    }

    private void open(String no, Caller caller, Fen amount) {
        Ledger.Balance balance = ledger.lockBalanceOf(new Account.Wallet(caller));
        Fen available = balance.availableFen();
        if (amount.value() > available.value()) {
            throw Code.INSUFFICIENT_BALANCE.because(
                    "余额不足：可提现 %s 元%s",
                    "Not enough in the wallet: %s yuan can be withdrawn%s",
                    available.beyond(Fen.ZERO).yuan(),
                    balance.heldFen().isZero()
                            ? ""
                            : new Bilingual("，另有 %s 元暂不可提现", ", and %s yuan is on hold")
                                    .with(balance.heldFen().yuan()));
        }
        Withdrawal.Payee payee = payees.of(caller);

        PayoutAddresses.Address to =
                addresses.of(caller, amount).orElse(new PayoutAddresses.Address(Provider.CASHIER, caller.value()));

        table.insert(no, payee, to, amount, reviewCauseOf(caller, amount), limits.reviewAboveFen(), clock.instant());
        processes.startAt("WITHDRAW", no, PayoutProcess.shown(no, caller, amount));
    }

    /** The caller holds the wallet's lock, so that withdrawals at the same moment are all counted. */
    private Withdrawal.@Nullable ReviewCause reviewCauseOf(Caller owner, Fen amount) {
        if (payees.isBarred(owner)) {
            return Withdrawal.ReviewCause.OWNER_BARRED;
        }
        Fen total = table.withdrawnSince(owner, clock.instant().minus(Duration.ofDays(1)))
                .plus(amount);
        return total.value() > limits.reviewAboveFen() ? Withdrawal.ReviewCause.DAILY_TOTAL : null;
    }

    /** Without those whose owner has been blocked or has fallen into debt since. An admin decides about them. */
    public List<Withdrawal> unanswered(Provider provider) {
        return table.unanswered(provider).stream()
                .filter(payees::isInGoodStanding)
                .toList();
    }

    public Withdrawal get(String no) {
        return table.get(no);
    }

    /** Refuses with "not found" unless the caller is the payee or staff. */
    public Withdrawal getFor(Caller caller, String no) {
        Withdrawal withdrawal = table.get(no);
        if (!caller.role().isStaff() && !withdrawal.payee().caller().equals(caller)) {
            throw WithdrawalTable.notFound();
        }
        return withdrawal;
    }

    public Page<Withdrawal> listFor(
            Caller caller, CampusScope scope, Withdrawal.@Nullable Status status, Paging paging) {
        return table.list(caller.role().isStaff() ? null : caller, scope, status, paging);
    }
}
