package dev.baton.money.bill;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Actor;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.task.Decision;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Stores the differences that staff must review. Each is raised only once, however many bills show it. */
@Repository
public class Differences {

    @Schema(name = "OpenDifference")
    public record Open(String id, @JsonUnwrapped Difference difference, Instant foundAt) {}

    @Schema(example = "{\"reason\": \"另一个小程序的收款\"}")
    public record Settlement(
            @NotNull @Size(min = 1, max = Decision.MAX_REASON) String reason) {}

    public record Settled(
            String id, String settledBy, @Nullable String reason, boolean duplicate) {}

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final RequestKeys keys;
    private final Clock clock;
    private final StaffLog log;

    Differences(Jdbc jdbc, Transactions transactions, RequestKeys keys, Clock clock, StaffLog log) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.keys = keys;
        this.clock = clock;
        this.log = log;
    }

    /** Returns false if the difference was already raised. */
    public boolean raise(Difference found) {
        return raiseAll(List.of(found)) == 1;
    }

    /** Returns how many are new. */
    int raiseAll(List<Difference> found) {
        return jdbc.sql("""
                        insert into difference (kind, number, order_no, ours_fen, theirs_fen, found_at)
                        select *, ? from jsonb_to_recordset(?::jsonb)
                            as found (kind text, number text, "orderNo" text, "oursFen" bigint, "theirsFen" bigint)
                        on conflict do nothing""").params(clock.instant(), Json.writeLarge(found)).update();
    }

    /** Settles the differences whose missing record has since appeared, in a bill or as a payment. */
    void settleWhatTurnedUp() {
        jdbc.sql("""
                update difference set settled_by = ?, settled_at = ?
                where settled_at is null and (
                    exists (select from billed where kind = movement || '_MISSING_THERE' and billed.number = difference.number)
                    or kind = 'PAYMENT_MISSING_HERE'
                       and exists (select from payment where transaction_id = number and amount_fen = theirs_fen))""").params(Actor.Unattended.BATON.actorId(), clock.instant()).update();
    }

    /** Records that someone has investigated the difference. No money is moved. */
    public Settled settle(RequestKey key, long id, Settlement settlement) {
        return transactions.run(() -> {
            keys.bind(key, settlement, String.valueOf(id));
            boolean before = jdbc.sql(
                                    "update difference set settled_by = ?, settled_at = ?, reason = ? where id = ? and settled_at is null")
                            .params(key.caller().subject(), clock.instant(), settlement.reason(), id)
                            .update()
                    == 0;
            if (!before) {
                log.record(StaffAction.of(StaffAction.Kind.DECISION, "EXPLAINED", "/differences/" + id)
                        .because(settlement.reason()));
            }
            return jdbc.sql("select * from difference where id = ?")
                    .param(id)
                    .query((row, n) -> new Settled(
                            row.getString("id"), row.getString("settled_by"), row.getString("reason"), before))
                    .optional()
                    .orElseThrow(() -> Code.NOT_FOUND.because("没有这条差异", "There is no such difference"));
        });
    }

    /** Oldest first. */
    public Page<Open> open(CampusScope scope, Paging paging) {
        return paging.page(
                jdbc.where("select * from difference")
                        .and("settled_at is null and id > ?", paging.afterNumber())
                        .and(CampusScope.covering("campus_of(order_no)"), scope.limit())
                        .then("order by id limit ?")
                        .param(paging.rowsToFetch())
                        .query((row, n) -> new Open(
                                row.getString("id"),
                                read(Difference.Kind.valueOf(row.getString("kind")), row),
                                Rows.instant(row, "found_at")))
                        .list(),
                Open::id);
    }

    static Difference read(Difference.Kind kind, ResultSet row) throws SQLException {
        return new Difference(
                kind,
                row.getString("number"),
                row.getString("order_no"),
                Rows.fenOrNull(row, "ours_fen"),
                Rows.fenOrNull(row, "theirs_fen"));
    }
}
