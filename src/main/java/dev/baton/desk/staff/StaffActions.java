package dev.baton.desk.staff;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Rows;
import dev.baton.platform.engine.correlation.EngineTables;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Days;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/** Reads the staff's log for an admin. */
@Repository
public class StaffActions {
    private static final int MOST_DAYS = 366;
    private static final String NAME = "coalesce(" + EngineTables.staffName("staff_id") + ", staff_id) as name";

    /** A subject is a wallet such as COURIER:9003, or a path such as /couriers/9003. */
    private static final String SUBJECT_NAME = """
    (select case when kind in ('COURIER', 'couriers') then (select name from courier where id = key)
                 when kind in ('MERCHANT', 'merchants') then (select concat_ws(' · ', name, (
                     select name from dish where merchant_id = key and subject = concat('/merchants/', key, '/dishes/', dish_id))) from merchant where id = key)
                 when kind = 'campuses' then (select name from campus where id = key)
                 when kind = 'service-keys' then (select name from service_key where id = key)
                 when kind = 'staff' then %s end
     from (select part[1] as kind, part[2] as key
           from (select coalesce(regexp_match(subject, '^/([^/]+)/([^/]+)'), regexp_match(subject, '^([A-Z]+):(.+)')) as part) split) named
    ) as subject_name""".formatted(EngineTables.staffName("key"));

    @Schema(name = "StaffActionsQuery")
    public record Query(
            @Schema(description = "The first business day. Without it, the last") @Nullable LocalDate from,

            @Schema(description = "The last business day. Without it, today") @Nullable LocalDate to,

            @Nullable Id staffId) {}

    @Schema(name = "StaffAction")
    public record Entry(
            String id,
            Instant at,
            String staffId,
            String staffName,
            StaffAction.Kind kind,
            String action,
            String subject,

            @Schema(description = "The name of a wallet's owner, or of the record that a path means") @Nullable String subjectName,

            @Nullable String orderNo,
            @Nullable Fen amountFen,
            @Nullable String reason,

            @JsonRawValue @Nullable String before,

            @JsonRawValue @Nullable String after) {}

    /**
     * {@code creditedFen} went into wallets. {@code grantedFen} is the part of that and of the refunds which the
     * orders' own money did not cover.
     */
    @Schema(name = "StaffTotal")
    public record Total(
            String staffId,
            String staffName,
            Fen refundedFen,
            Fen creditedFen,
            Fen grantedFen,
            Fen adjustedFen,
            int actions) {}

    @Schema(name = "RecordChange")
    public record Change(
            String by,
            Instant at,

            @Schema(description = "Whether the caller made it")
            boolean yours) {}

    private static final RowMapper<Entry> ENTRY = new RecordMapper<>(Entry.class, "name as staffName");

    private static final RowMapper<Total> TOTAL = new RecordMapper<>(Total.class, "name as staffName");

    private final Jdbc jdbc;
    private final BusinessZone zone;
    private final Clock clock;

    StaffActions(Jdbc jdbc, BusinessZone zone, Clock clock) {
        this.jdbc = jdbc;
        this.zone = zone;
        this.clock = clock;
    }

    /** Newest first. */
    public Page<Entry> list(Query query, Paging paging) {
        return select("*, " + SUBJECT_NAME, query)
                .and("id < ?", paging.beforeNumber())
                .then("order by id desc")
                .page(paging, ENTRY, Entry::id);
    }

    /** Whoever has granted most comes first. */
    public List<Total> totals(Query query) {
        return select("""
                staff_id, count(*) as actions,
                sum(amount_fen) filter (where kind = 'REFUND') as refunded_fen,
                sum(amount_fen) filter (where kind = 'CREDIT') as credited_fen,
                sum(amount_fen) filter (where kind = 'GRANT') as granted_fen,
                sum(amount_fen) filter (where kind = 'ADJUSTMENT') as adjusted_fen""", query)
                .then("group by staff_id order by granted_fen desc nulls last, refunded_fen desc nulls last, staff_id")
                .list(TOTAL);
    }

    /** So that a colleague with a stale form can be told who was quicker. */
    public Change lastChangeTo(String path, Caller asker) {
        return jdbc.sql("select at, staff_id, " + NAME
                        + " from staff_action where subject = ? and kind = 'SETTING' order by id desc limit 1")
                .param(path)
                .optional((row, n) -> new Change(
                        row.getString("name"),
                        Rows.instant(row, "at"),
                        Rows.id(row, "staff_id").equals(asker.subject())))
                .orElseThrow(() -> Code.NOT_FOUND.because("没有这条记录的修改", "No change to this record is known"));
    }

    private Jdbc.Filter select(String columns, Query query) {
        LocalDate to = requireNonNullElse(query.to(), zone.day(clock.instant()));
        Days days = new Days(requireNonNullElse(query.from(), to), to).atMost(MOST_DAYS);
        return jdbc.where("select %s, %s from staff_action".formatted(columns, NAME))
                .and("at >= ?", zone.startOf(days.from()))
                .and("at < ?", zone.endOf(days.to()))
                .and("staff_id = ?", query.staffId());
    }
}
