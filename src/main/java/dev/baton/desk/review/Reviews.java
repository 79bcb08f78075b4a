package dev.baton.desk.review;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.Diagrams;
import dev.baton.platform.engine.correlation.EngineTables;
import dev.baton.platform.engine.diagram.Diagram;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Days;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * Counts how many orders passed each wait, user task and ending of a diagram, and how long they waited. It reads logs
 * that are written anyway.
 */
@Repository
public class Reviews {
    private static final int MOST_DAYS = 93;
    private static final int MOST_LISTED = 200;

    /**
     * One row for each order and place, which is a status or an element. Orders are numbered, since a month of them
     * sorts twice as fast by number. A status that leads straight to an interim wait has not reached its own wait yet,
     * so that span is dropped. The spans are almost in order, so sorting them is cheaper than the hash table that the
     * planner would choose.
     */
    private static final String PASSAGES = """
            with asked (process, since, until, campus, scope, now) as (
                values (?::text, ?::timestamptz, ?::timestamptz, ?::text, ?::text[], ?::timestamptz)),
            waits (status, element) as (select * from unnest(?::text[], ?::text[])),
            chosen as materialized (select *, row_number() over () as ref from (%s) begun
                where (select scope from asked) is null or coalesce(%s = any ((select scope from asked)::text[]), true)),
            visits as (
                select ref, at, id, element_id from chosen join wait_visit on business_key = key
                where %s),
            marks as (
                select ref, at, false as visit, n, status as place from (%s) entered
                union all select ref, at, true, id, coalesce(status, element_id) from visits left join waits on element = element_id),
            spans as (
                select ref, place, visit, lead(visit) over onward as before_a_visit,
                    lead(at) over onward is null and not (%s) as waiting,
                    date_part('epoch', lead(at) over onward - at) as passed, date_part('epoch', (select now from asked) - at) as so_far
                from marks window onward as (partition by ref order by at, visit, n)),
            passages as (
                select ref, place, sum(case when waiting then so_far else passed end) as seconds, bool_or(waiting) as waiting
                from (select * from spans where visit or before_a_visit is not true order by ref, place) sorted
                group by ref, place
                union all
                select ref, task_element, sum(coalesce(seconds, date_part('epoch', (select now from asked) - opened))), bool_or(open)
                from\s""" + EngineTables.ALL_TASKS + """
                 task join chosen on key = number
                where definition = (select process from asked) and task_element not in (select element from waits) and task_element not like '%%.person'
                    and (ref, task_element) not in (select ref, element_id from visits)
                group by ref, task_element)
            """;

    @Schema(name = "ReviewPeriod")
    public record Period(
            @Schema(description = "The first business day. Without it, a week") @Nullable LocalDate from,

            @Schema(description = "The last business day. Without it, today") @Nullable LocalDate to,

            @Nullable Id campusId) {}

    /** {@code instances} counts those that began in the period. */
    public record Review(
            long instances,
            List<Element> elements,
            @JsonUnwrapped Days days) {}

    /** {@code waiting} are still there, and count in the times with what they have waited so far. */
    @Schema(name = "ReviewElement")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Element(
            String elementId,
            long count,
            long waiting,
            @Nullable Double p50Seconds,
            @Nullable Double p90Seconds) {}

    /** {@code seconds} is null at an ending. */
    public record Passage(
            String number,
            @Nullable OrderNo orderNo,
            @Nullable Double seconds,
            boolean waiting) {}

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Diagrams diagrams;
    private final BusinessZone zone;
    private final Clock clock;

    Reviews(Jdbc jdbc, Transactions transactions, Diagrams diagrams, BusinessZone zone, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.diagrams = diagrams;
        this.zone = zone;
        this.clock = clock;
    }

    public Review of(String process, CampusScope scope, Period period) {
        Days days = daysOf(period);
        return transactions.run(() -> {
            List<Element> all =
                    passages(process, scope, days, period.campusId(), """
                            select coalesce(element, place) as element_id, count, waiting, seconds[1] as p50_seconds, seconds[2] as p90_seconds from (
                                select place, count(*), count(*) filter (where waiting) as waiting,
                        percentile_cont(array[0.5, 0.9]) within group (order by seconds) as seconds
                                from passages group by place) counted left join waits on status = place
                            union all select '', count(*), 0, null, null from chosen order by element_id""").list(Element.class);
            return new Review(all.get(0).count(), all.subList(1, all.size()), days);
        });
    }

    /** Those that still wait come first, and then those that waited longest. */
    public List<Passage> at(String process, CampusScope scope, Period period, String elementId) {
        return transactions.run(() -> passages(process, scope, daysOf(period), period.campusId(), """
                        select key as number, order_no, seconds, waiting from passages join chosen using (ref)
                        where place = (select coalesce(min(status), ?) from waits where element = ?) order by waiting desc, seconds desc, key desc limit ?""")
                .params(elementId, elementId, MOST_LISTED)
                .list(Passage.class));
    }

    private Jdbc.Sql passages(String typed, CampusScope scope, Days days, @Nullable Id campusId, String select) {
        String process =
                diagrams.keyOf(typed).orElseThrow(() -> Code.NOT_FOUND.because("没有这个流程", "There is no such process"));
        if (campusId != null && !process.equals("errand")) {
            throw Refusal.invalid("campusId", "只适用于 errand", "is only for the errand");
        }
        // A month's events then sort in memory. Compiling the query would take longer than running it, and parallel
        // workers would take the orders' cores.
        jdbc.sql(
                        "select set_config('work_mem', '64MB', true), set_config('jit', 'off', true), set_config('max_parallel_workers_per_gather', '0', true)")
                .single((row, n) -> n);
        ReviewSource source = ReviewSource.of(process);
        List<Diagram.Wait> waits = diagrams.of(process).waits().stream()
                .filter(wait -> source != ReviewSource.ENGINE && !wait.interim())
                .toList();
        return jdbc.sql(PASSAGES.formatted(
                                source.chosen,
                                source.campus,
                                source != ReviewSource.ENGINE,
                                source.marks,
                                source.isAnEnding)
                        + select)
                .params(
                        process,
                        zone.startOf(days.from()),
                        zone.endOf(days.to()),
                        campusId,
                        scope.limit(),
                        clock.instant())
                .params(
                        waits.stream().map(Diagram.Wait::status).toList(),
                        waits.stream().map(Diagram.Wait::elementId).toList());
    }

    private Days daysOf(Period period) {
        LocalDate to = requireNonNullElse(period.to(), zone.day(clock.instant()));
        return new Days(requireNonNullElse(period.from(), to.minusDays(6)), to).atMost(MOST_DAYS);
    }
}
