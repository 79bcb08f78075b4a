package dev.baton.parties.courier.roster;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.BadValue;
import dev.baton.core.Bilingual;
import dev.baton.core.Id;
import dev.baton.core.TypedInput;
import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.spreadsheet.Imports;
import dev.baton.platform.spreadsheet.ListSheet;
import dev.baton.platform.spreadsheet.Table;
import dev.baton.platform.spreadsheet.Upload;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Imports a roster's valid rows in one transaction, and reports why each other row was rejected. */
@Service
public class RosterImport {

    private static final int PREVIEW = 20;

    /**
     * {@code updated} counts the couriers who were already on the roster; {@code unchanged} counts those among them
     * whose data did not change.
     */
    public record Imported(
            int created,
            int updated,
            int unchanged,

            @Schema(description = "The first " + Imports.MOST_NAMED)
            List<Imports.Rejected> rejected,

            int rejectedCount,

            @Schema(description = "Rows that were taken, and deserve a look")
            List<Warning> warnings,

            @Schema(description = "Columns that have something in them and were not read")
            List<String> ignoredColumns,

            @Schema(description = "The first " + PREVIEW) List<Courier> preview,

            @Schema(description = "In a dry run, every row that would be taken")
            List<PlannedRow> rows,

            @Schema(
                    description =
                            "Send a dry run's with the import, which is then refused if it would do anything else")
            String version,

            boolean duplicate) {}

    @Schema(name = "RosterWarning")
    public record Warning(int row, Bilingual message) {}

    /** {@code before} is null for a new courier. */
    public record PlannedRow(
            int row, Courier after, @Nullable Courier before) {

        boolean keepsPhone() {
            return before != null && before.phone().equals(after.phone());
        }
    }

    private final RequestKeys keys;
    private final Couriers couriers;
    private final Campuses campuses;
    private final StaffLog log;

    RosterImport(RequestKeys keys, Couriers couriers, Campuses campuses, StaffLog log) {
        this.keys = keys;
        this.couriers = couriers;
        this.campuses = campuses;
        this.log = log;
    }

    /** A dry run writes nothing and does not use up the idempotency key. */
    public Imported run(RequestKey key, Upload file, boolean dryRun, @Nullable String seen) {
        List<Campus> known = campuses.list(new Paging(null, Table.MAX_ROWS)).items();
        var found = new HashMap<String, Optional<Id>>();
        var sheet = new ListSheet<>(file, RosterColumn.ALL);
        List<RosterEntry> entries = RosterEntry.allIn(
                sheet,
                typed -> found.computeIfAbsent(typed, unseen -> campus(typed, known))
                        .orElseThrow(() -> new BadValue("没有这个校区", "is no known campus")));
        if (dryRun) {
            RosterReview review = review(entries);
            return report(sheet, review, null, review.plan());
        }
        return keys.once(
                key,
                file.fingerprint(),
                "",
                () -> save(key, sheet, review(entries), seen),
                earlier -> report(sheet, review(entries), Json.read(earlier, Imports.Counts.class), List.of()));
    }

    private RosterReview review(List<RosterEntry> entries) {
        return new RosterReview(
                entries, couriers.lockAll(entries.stream().map(RosterEntry::id).toList()), couriers.withLeadingZeros());
    }

    private Imported save(RequestKey key, ListSheet<RosterColumn> sheet, RosterReview review, @Nullable String seen) {
        Imports.requireAsPreviewed(seen, review.version());
        Imported report = report(sheet, review, null, List.of());
        couriers.saveAll(review.changed());
        log.record(StaffAction.of(StaffAction.Kind.SETTING, "IMPORTED", "/couriers")
                .changing(null, review.counts()));
        keys.rebind(key, Json.write(review.counts()));
        return report;
    }

    /** @param earlier what the first request did, if this one is its replay */
    private Imported report(
            ListSheet<RosterColumn> sheet,
            RosterReview review,
            Imports.@Nullable Counts earlier,
            List<PlannedRow> rows) {
        Imports.Counts counts = requireNonNullElse(earlier, review.counts());
        List<Imports.Rejected> rejected = sheet.rejectedWith(review.rejected());
        return new Imported(
                counts.created(),
                counts.updated(),
                counts.unchanged(),
                rejected.stream().limit(Imports.MOST_NAMED).toList(),
                rejected.size(),
                review.warningsAbout(couriers.withAnyPhone(review.newPhones())).stream()
                        .limit(Imports.MOST_NAMED)
                        .toList(),
                sheet.ignoredColumns(),
                review.plan().stream().limit(PREVIEW).map(PlannedRow::after).toList(),
                rows,
                review.version(),
                earlier != null);
    }

    private static Optional<Id> campus(String typed, List<Campus> known) {
        List<Campus> byName = known.stream()
                .filter(campus -> TypedInput.same(campus.name(), typed))
                .toList();
        return known.stream()
                .filter(campus -> TypedInput.same(campus.id().value(), typed))
                .findFirst()
                .or(() -> byName.stream().filter(campus -> byName.size() == 1).findFirst())
                .map(Campus::id);
    }
}
