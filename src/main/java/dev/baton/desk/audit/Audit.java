package dev.baton.desk.audit;

import dev.baton.core.Bilingual;
import dev.baton.core.CampusScope;
import dev.baton.order.OrderDiagrams;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.parties.access.CampusLookup;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.correlation.ProcessOwner;
import dev.baton.platform.engine.diagram.Diagram;
import dev.baton.platform.support.BackgroundJob;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Json;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Runs the rules, and keeps the last result where every node finds it. */
@Service
public class Audit {
    private static final int MOST_FOR_EACH_RULE = 1_000;
    private static final Duration STUCK_AFTER = Duration.ofMinutes(5);
    private static final Duration RECENT = Duration.ofDays(1);

    public record Finding(Rule rule, @Nullable String orderNo, Bilingual detail) {}

    @Schema(name = "AuditResult")
    public record Result(Instant at, List<Finding> findings) {}

    private final Jdbc jdbc;
    private final Clock clock;
    private final String sharedTables;
    private final CampusLookup lookup;

    Audit(Jdbc jdbc, Clock clock, OrderDiagrams diagrams, List<ProcessOwner> owners, CampusLookup lookup) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.lookup = lookup;
        this.sharedTables = "forward_message (kind, place, message) as (values %s), open_work as not materialized (%s)"
                .formatted(
                        Stream.of(OrderKind.values())
                                .flatMap(kind -> forwardMessages(kind, diagrams.of(kind)))
                                .collect(Collectors.joining(", ")),
                        owners.stream()
                                .map(owner ->
                                        "select business_key, order_no from (%s) open".formatted(owner.openRows()))
                                .collect(Collectors.joining(" union all ")));
    }

    private static Stream<String> forwardMessages(OrderKind kind, Diagram diagram) {
        return diagram.waits().stream()
                .flatMap(wait -> wait.messages().entrySet().stream()
                        .filter(message -> message.getValue() == Diagram.Effect.FORWARD)
                        .map(message -> "('%s', '%s', '%s')".formatted(kind, wait.place(), message.getKey())));
    }

    /** Reads every order there has ever been. */
    public Result ofEverything() {
        return run("select * from orders");
    }

    /** Checks open orders, those placed in the last day, and those with a finding in the last audit. */
    public Result ofOpenRows() {
        List<String> suspects = last().stream()
                .flatMap(result -> result.findings().stream())
                .flatMap(finding -> Stream.ofNullable(finding.orderNo()))
                .toList();
        return run(
                "select * from orders where status = any (?) or created_at > ? or order_no = any (?)",
                OrderStatus.open(),
                clock.instant().minus(RECENT),
                suspects);
    }

    /** Without the findings about other campuses' orders. */
    public Result lastWithin(CampusScope scope) {
        Result whole = last().orElseGet(this::ofOpenRows);
        return new Result(whole.at(), lookup.within(scope, whole.findings(), Finding::orderNo));
    }

    private Optional<Result> last() {
        return jdbc.sql("select * from last_audit").optional(Result.class);
    }

    @Scheduled(cron = "${baton.audit.alive-cron}", zone = BusinessZone.FOR_CRON)
    void often() {
        BackgroundJob.runAndLogFailure(this::ofOpenRows);
    }

    @Scheduled(cron = "${baton.audit.everything-cron}", zone = BusinessZone.FOR_CRON)
    void nightly() {
        BackgroundJob.runAndLogFailure(this::ofEverything);
    }

    private Result run(String orders, Object... values) {
        Instant now = clock.instant();
        List<Finding> findings = Stream.of(Rule.values())
                .flatMap(rule -> jdbc
                        .sql(
                                "with audited as not materialized (%s), %s, clock as (select ?::timestamptz as long_ago, ?::timestamptz as soon) %s limit ?"
                                        .formatted(orders, sharedTables, rule.query))
                        .params(values)
                        .params(now.minus(STUCK_AFTER), now.plus(STUCK_AFTER), MOST_FOR_EACH_RULE)
                        .list((row, n) -> new Finding(
                                rule,
                                row.getString(1),
                                new Bilingual("%s：%s", "%s: %s").with(rule.broken, row.getString(2))))
                        .stream())
                .toList();
        jdbc.sql("""
                insert into last_audit (at, findings) values (?, ?::jsonb)
                on conflict (only_row) do update set at = excluded.at, findings = excluded.findings""").params(now, Json.write(findings)).update();
        return new Result(now, findings);
    }
}
