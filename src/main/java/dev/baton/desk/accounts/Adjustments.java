package dev.baton.desk.accounts;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Lets an admin correct a wallet. Entries are never changed, so a mistake is undone by a new one. */
@Service
public class Adjustments {

    @Schema(example = """
            {"amountFen": -20000, "reason": "撤销误发的补贴"}""")
    public record NewAdjustment(
            @Schema(description = "Negative to take money out of the wallet") @NotNull @Min(-Fen.LIMIT) @Max(Fen.LIMIT) Long amountFen,

            @Schema(description = "The owner reads it") @NotNull @Size(min = 1, max = Decision.MAX_REASON) String reason,

            @Schema(
                    description =
                            "The balance, with what is on hold, that you saw. If it has changed since, this is refused")
            @Nullable Long seenFen) {}

    public record Adjusted(@JsonUnwrapped Ledger.Balance balance, boolean duplicate) {}

    private record Total(Fen balanceFen) {}

    private final RequestKeys keys;
    private final Jdbc jdbc;
    private final Ledger ledger;
    private final StaffLog log;
    private final Feed feed;

    Adjustments(RequestKeys keys, Jdbc jdbc, Ledger ledger, StaffLog log, Feed feed) {
        this.keys = keys;
        this.jdbc = jdbc;
        this.ledger = ledger;
        this.log = log;
        this.feed = feed;
    }

    public Adjusted make(RequestKey key, Caller owner, NewAdjustment request) {
        if (request.amountFen() == 0) {
            throw Refusal.invalid("amountFen", "不能为 0", "must not be 0");
        }
        var wallet = new Account.Wallet(owner);
        String reference = UUID.randomUUID().toString();
        return keys.once(
                key,
                request,
                reference,
                () -> {
                    requireKnown(owner);
                    book(key.caller(), wallet, request, reference);
                    return new Adjusted(ledger.balanceOf(wallet), false);
                },
                earlier -> new Adjusted(ledger.balanceOf(wallet), true));
    }

    private void book(Caller admin, Account.Wallet wallet, NewAdjustment request, String reference) {
        Ledger.Balance balance = ledger.lockBalanceOf(wallet);
        Fen before = balance.availableFen().plus(balance.heldFen());
        if (request.seenFen() != null && !request.seenFen().equals(before.value())) {
            throw Code.OUT_OF_ORDER.because(
                    "余额已变为 %s 元，请重新查看后再调账", "The balance is %s yuan now. Look again, then adjust it", before.yuan());
        }
        Fen change = Fen.of(request.amountFen());
        Fen amount = Fen.of(Math.abs(request.amountFen()));
        boolean credit = request.amountFen() > 0;
        ledger.move(
                amount,
                credit ? Account.Books.PLATFORM : wallet,
                credit ? wallet : Account.Books.PLATFORM,
                EntryKind.ADJUSTMENT,
                reference,
                null);
        log.record(
                admin,
                StaffAction.of(StaffAction.Kind.ADJUSTMENT, "ADJUSTMENT", wallet.value())
                        .worth(change)
                        .because(request.reason())
                        .changing(new Total(before), new Total(before.plus(change))));
        Bilingual news = credit
                ? new Bilingual("管理员向您的钱包调入 %s 元：%s", "An admin has added %s yuan to your wallet: %s")
                : new Bilingual("管理员从您的钱包调出 %s 元：%s", "An admin has taken %s yuan from your wallet: %s");
        feed.send(new Notice(
                wallet.owner(), "wallet.adjustment", null, news.with(amount.yuan(), request.reason()), false));
    }

    /** A mistyped id must not open a wallet that whoever gets that id later could empty. */
    private void requireKnown(Caller owner) {
        boolean known = switch (owner.role()) {
            case COURIER -> jdbc.exists("select from courier where id = ?", owner.subject());
            case MERCHANT -> jdbc.exists("select from merchant where id = ?", owner.subject());
            case CUSTOMER -> jdbc.exists("select from orders where customer_id = ?", owner.subject());
            case DISPATCHER, ADMIN -> false;
        };
        if (!known) {
            throw Code.NOT_FOUND.because("没有这个接单人、商家或顾客", "There is no such courier, merchant or customer");
        }
    }
}
