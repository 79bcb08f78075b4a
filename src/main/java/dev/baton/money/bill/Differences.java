package dev.baton.money.bill;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.CampusChoice;
import dev.baton.core.Code;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.engine.correlation.EngineTables;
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
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Stores the differences that staff must review. Each is raised only once, however many bills show it. */
@Repository
public class Differences {

    @Schema(name = "OpenDifference")
    public record Entry(
            String id,
            @JsonUnwrapped Difference difference,
            Instant foundAt,

            @Schema(description = "The first day of the bill that showed it") @Nullable LocalDate billFrom,

            @Nullable LocalDate billTo,

            @Schema(description = "Whether orderNo is one of Baton's orders")
            boolean inBaton,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Explanation explanation) {}

    /** {@code by} is a name. Without it and a reason, the missing line has turned up. */
    @Schema(name = "DifferenceExplanation")
    public record Explanation(@Nullable String by, @Nullable String reason, Instant at) {}

    @Schema(example = "{\"reason\": \"另一个小程序的收款\"}")
    public record Settlement(
            @NotNull @Size(min = 1, max = Decision.MAX_REASON) String reason) {}

    public record Settled(
            String id, String settledBy, @Nullable String reason, boolean duplicate) {}

    private static final RecordMapper<Entry> ENTRY = new RecordMapper<>(Entry.class, "name as by, settled_at as at");

    private final Jdbc jdbc;
    private final RequestKeys keys;
    private final Clock clock;
    private final StaffLog log;

    Differences(Jdbc jdbc, RequestKeys keys, Clock clock, StaffLog log) {
        this.jdbc = jdbc;
        this.keys = keys;
        this.clock = clock;
        this.log = log;
    }

    /** Returns false if the difference was already raised. */
    public boolean raise(Difference found) {
        return raiseAll(List.of(found), null, null) == 1;
    }

    /** Returns how many are new. */
    int raiseAll(List<Difference> found, @Nullable LocalDate billFrom, @Nullable LocalDate billTo) {
        return jdbc.sql("""
                        insert into difference (kind, number, order_no, ours_fen, theirs_fen, found_at, bill_from, bill_to)
                        select *, ?, ?::date, ?::date from jsonb_to_recordset(?::jsonb)
                            as found (kind text, number text, "orderNo" text, "oursFen" bigint, "theirsFen" bigint)
                        on conflict do nothing""")
                .params(clock.instant(), billFrom, billTo, Json.writeLarge(found))
                .update();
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
        return keys.once(
                key,
                settlement,
                String.valueOf(id),
                () -> explain(id, key.caller(), settlement.reason()),
                earlier -> settled(id, true));
    }

    private Settled explain(long id, Caller by, String reason) {
        boolean before = jdbc.sql(
                                "update difference set settled_by = ?, settled_at = ?, reason = ? where id = ? and settled_at is null")
                        .params(by.subject(), clock.instant(), reason, id)
                        .update()
                == 0;
        Settled settled = settled(id, before);
        if (!before) {
            log.record(StaffAction.of(StaffAction.Kind.DECISION, "EXPLAINED", "/differences/" + id)
                    .because(reason));
        } else if (!settled.settledBy().equals(by.actorId())) {
            throw Code.OUT_OF_ORDER.because(
                    "这条差异已查明：%s",
                    "This difference has been explained already: %s", requireNonNullElse(settled.reason(), "—"));
        }
        return settled;
    }

    private Settled settled(long id, boolean duplicate) {
        return jdbc.sql("select * from difference where id = ?", id)
                .optional((row, n) -> new Settled(
                        row.getString("id"), row.getString("settled_by"), row.getString("reason"), duplicate))
                .orElseThrow(() -> Code.NOT_FOUND.because("没有这条差异", "There is no such difference"));
    }

    /** Oldest first. */
    public Page<Entry> open(CampusChoice campuses, Paging paging) {
        return select(campuses)
                .and("settled_at is null and id > ?", paging.afterNumber())
                .then("order by id")
                .page(paging, ENTRY, Entry::id);
    }

    /** Newest first. */
    public Page<Entry> explained(CampusChoice campuses, Paging paging) {
        return select(campuses)
                .and("settled_at is not null and id < ?", paging.beforeNumber())
                .then("order by id desc")
                .page(paging, ENTRY, Entry::id);
    }

    private Jdbc.Filter select(CampusChoice campuses) {
        return jdbc.where(
                        "select *, exists (select from orders where orders.order_no = difference.order_no) as in_baton, "
                                + EngineTables.staffName("settled_by") + " as name from difference")
                .within(campuses, "campus_of(order_no)");
    }
}
