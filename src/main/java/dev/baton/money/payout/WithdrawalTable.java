package dev.baton.money.payout;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.money.ledger.Provider;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

@Repository
record WithdrawalTable(Jdbc jdbc) {
    private static final String SELECT = """
    select *, split_part(wallet, ':', 1) as payee_role, substr(wallet, strpos(wallet, ':') + 1) as payee_id,
                   coalesce((select phone from courier where wallet like 'COURIER:%' and id = substr(wallet, 9)),
                       (select phone from merchant where wallet like 'MERCHANT:%' and id = substr(wallet, 10))) as payee_phone
    from withdrawal""";

    private static final RecordMapper<Withdrawal> WITHDRAWAL = new RecordMapper<>(
            Withdrawal.class, "confirmation::json as confirmation, payee_* as payee, deadline_at as deadline");

    static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这笔提现", "There is no such withdrawal");
    }

    void insert(
            String no,
            Withdrawal.Payee payee,
            PayoutAddresses.Address to,
            Fen amount,
            Withdrawal.@Nullable ReviewCause reviewCause,
            long reviewAboveFen,
            Instant at) {
        jdbc.sql("""
                insert into withdrawal (withdrawal_no, wallet, payee_name, provider, address, amount_fen, status, created_at,
                                        review_cause, review_above_fen)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""")
                .params(no, payee.caller(), payee.name(), to.provider(), to.value(), amount)
                .params(
                        reviewCause == null ? Withdrawal.Status.PENDING : Withdrawal.Status.IN_REVIEW,
                        at,
                        reviewCause,
                        reviewAboveFen)
                .update();
    }

    /** Returns false if an attempt is already waiting for the provider's result, or the withdrawal has ended. */
    boolean beginAttempt(String no, Instant deadline) {
        return jdbc.sql("""
                update withdrawal set status = 'PENDING', deadline_at = ?
                where withdrawal_no = ? and (status in ('IN_REVIEW', 'UNKNOWN') or status = 'PENDING' and deadline_at is null)""", deadline, no).update() == 1;
    }

    boolean awaitConfirmation(String no, Withdrawal.Confirmation confirmation, Instant deadline) {
        return jdbc.sql("""
                update withdrawal set status = 'AWAITING_CONFIRMATION', confirmation = ?::jsonb, deadline_at = ?
                where withdrawal_no = ? and status = 'PENDING'""").params(Json.write(confirmation), deadline, no).update() == 1;
    }

    /** Returns false if the withdrawal already has that status or has succeeded. */
    boolean move(String no, Withdrawal.Status to) {
        return jdbc.sql(
                                "update withdrawal set status = ?, confirmation = null where withdrawal_no = ? and status not in (?, 'SUCCEEDED')")
                        .params(to, no, to)
                        .update()
                == 1;
    }

    void explain(String no, String reason, Bilingual advice) {
        jdbc.sql(
                        "update withdrawal set fail_reason = ?, advice_zh = ?, advice_en = ? where withdrawal_no = ? and status not in ('SUCCEEDED', 'FAILED')")
                .params(reason, advice.zh(), advice.en(), no)
                .update();
    }

    /** Those that have failed are back in the wallet, and do not count. */
    Fen withdrawnSince(Caller owner, Instant since) {
        return jdbc.sql(
                        "select sum(amount_fen) as fen from withdrawal where wallet = ? and created_at > ? and status <> 'FAILED'")
                .params(owner, since)
                .single(Fen.class);
    }

    /** Those that this provider has been asked to pay, and has not answered. */
    List<Withdrawal> unanswered(Provider provider) {
        return jdbc.sql(
                        SELECT
                                + " where status not in ('SUCCEEDED', 'FAILED') and deadline_at is not null and provider = ? order by position")
                .param(provider)
                .list(WITHDRAWAL);
    }

    boolean exists(String no) {
        return jdbc.exists("select from withdrawal where withdrawal_no = ?", no);
    }

    Withdrawal get(String no) {
        return select(no, "");
    }

    Withdrawal lock(String no) {
        return select(no, "for no key update");
    }

    /** Newest first: one payee's, or everyone's. */
    Page<Withdrawal> list(
            @Nullable Caller payee, CampusScope scope, Withdrawal.@Nullable Status status, Paging paging) {
        return jdbc.where(SELECT)
                .and("wallet = ?", payee)
                .and(CampusScope.covering("campus_of(withdrawal_no)"), scope.limit())
                .and("status = ?", status)
                .and("position < ?", paging.beforeNumber())
                .then("order by position desc")
                .page(paging, WITHDRAWAL, Withdrawal::position);
    }

    private Withdrawal select(String no, String lock) {
        return jdbc.sql(SELECT + " where withdrawal_no = ? " + lock, no)
                .optional(WITHDRAWAL)
                .orElseThrow(WithdrawalTable::notFound);
    }
}
