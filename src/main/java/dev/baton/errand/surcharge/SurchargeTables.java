package dev.baton.errand.surcharge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Query;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.correlation.EngineTables;
import dev.baton.platform.engine.diagram.DiagramFolder;
import dev.baton.platform.engine.diagram.Fact;
import dev.baton.platform.engine.diagram.Fault;
import dev.baton.platform.engine.diagram.Findings;
import dev.baton.platform.engine.diagram.table.DecisionTable;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Repository;
import org.springframework.util.ConcurrentLruCache;

/** Keeps every version of the table of surcharges. The newest is in force on all nodes from its commit on. */
@Repository
public class SurchargeTables {

    private static final String VERSIONS =
            "select version, published_at, coalesce(%s, published_by) as published_by from surcharge_table "
                    .formatted(EngineTables.staffName("published_by"));

    /** @param publishedBy a name, or null for a version that came from the folder of diagrams */
    public record SurchargeVersion(int version, @Nullable String publishedBy, Instant publishedAt) {}

    /**
     * @param version 0 until one is published
     * @param conditions the words that its rows name, for the dispatchers to choose from
     */
    public record SurchargeTable(int version, String xml, List<String> conditions) {}

    private final ConcurrentLruCache<Integer, DecisionTable> parsed = new ConcurrentLruCache<>(4, this::load);
    private final Jdbc jdbc;
    private final Transactions transactions;
    private final DiagramFolder folder;
    private final StaffLog log;
    private final Clock clock;

    SurchargeTables(Jdbc jdbc, Transactions transactions, DiagramFolder folder, StaffLog log, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.folder = folder;
        this.log = log;
        this.clock = clock;
    }

    /** In a transaction, this query shares a round trip with the caller's next one. */
    public Supplier<Optional<DecisionTable>> inForce() {
        Query<Integer> newest = newest();
        return () -> Optional.of(newest.single()).filter(version -> version > 0).map(parsed::get);
    }

    public SurchargeTable get(@Nullable Integer wanted) {
        int version = requireNonNullElseGet(wanted, () -> newest().single());
        DecisionTable table = parsed.get(version);
        return new SurchargeTable(version, table.xml(), table.valuesOf(Fact.CONDITION));
    }

    /** The newest first. */
    public Page<SurchargeVersion> versions(Paging paging) {
        return jdbc.sql(VERSIONS + "where version < ? order by version desc", paging.beforeNumber())
                .page(paging, SurchargeVersion.class, SurchargeVersion::version);
    }

    /** Publishing what is in force changes nothing, so a request can be repeated after a lost reply. */
    public SurchargeTable publish(Caller admin, String xml, @Nullable Integer basedOn) {
        DecisionTable table = checked(xml);
        return get(transactions.run(() -> {
            jdbc.lock("surcharges");
            int newest = newest().single();
            if (parsed.get(newest).xml().equals(table.xml())) {
                return newest;
            }
            if (basedOn != null && basedOn != newest) {
                throw Code.CHANGED_MEANWHILE.because(
                        "别人刚发布了第 %s 版，请先查看", "Someone has just published version %s. Look at it first", newest);
            }
            log.record(
                    admin,
                    StaffAction.of(StaffAction.Kind.SETTING, "CHANGED", "/surcharge-table")
                            .changing(new Numbered(newest), new Numbered(newest + 1)));
            return add(table, admin.subject());
        }));
    }

    private record Numbered(int version) {}

    /** It is text already, so the encoding that it names no longer applies. */
    private static String withoutDeclaration(String xml) {
        return xml.replaceFirst("^\\uFEFF?<\\?xml[^>]*>", "");
    }

    static DecisionTable checked(String xml) {
        var faults = new Findings("");
        DecisionTable table = DecisionTable.read(withoutDeclaration(xml).getBytes(UTF_8), faults)
                .orElseThrow(() -> Code.INVALID_REQUEST.because(faults.all().stream()
                        .limit(20)
                        .map(Fault::text)
                        .reduce((some, next) -> new Bilingual("%s\n%s", "%s\n%s").with(some, next))
                        .orElseThrow()));
        if (!table.id().equals(DecisionTable.SURCHARGES)) {
            throw Code.INVALID_REQUEST.because("决策的 ID 须为 surcharges", "The decision's id must be surcharges");
        }
        return table;
    }

    /**
     * The folder's file becomes a version when it differs from the last that came from there, so a restart never undoes
     * what was published on the desk. Removing the file ends its surcharges, if they are the ones in force.
     */
    @EventListener(ContextRefreshedEvent.class)
    void takeFromTheFolder() {
        transactions.run(() -> {
            jdbc.lock("surcharges");
            int last = jdbc.sql("select coalesce(max(version), 0) from surcharge_table where published_by is null")
                    .single(Integer.class);
            Optional<DecisionTable> file = folder.surcharges();
            boolean removed = file.isEmpty() && last > 0 && last == newest().single();
            Optional<DecisionTable> wanted = removed ? Optional.of(parsed.get(0)) : file;
            return wanted.filter(table -> !table.xml().equals(parsed.get(last).xml()))
                    .map(table -> add(table, null))
                    .orElse(last);
        });
    }

    private int add(DecisionTable table, @Nullable Id by) {
        return jdbc.sql(
                        "insert into surcharge_table select coalesce(max(version), 0) + 1, ?, ?, ? from surcharge_table returning version")
                .params(table.xml(), by, clock.instant())
                .single(Integer.class);
    }

    private Query<Integer> newest() {
        return jdbc.sql("select coalesce(max(version), 0) from surcharge_table").query(Integer.class);
    }

    private DecisionTable load(int version) {
        if (version == 0) {
            try {
                return DecisionTable.trusted(new ClassPathResource("errand/no-surcharges.dmn").getContentAsByteArray());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return jdbc.sql("select dmn from surcharge_table where version = ?", version)
                .optional((row, n) -> DecisionTable.trusted(row.getString("dmn").getBytes(UTF_8)))
                .orElseThrow(() -> Code.NOT_FOUND.because("没有这个版本", "There is no such version"));
    }
}
