package dev.baton.parties.courier;

import dev.baton.core.BadValue;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Sentence;
import dev.baton.core.TypedInput;
import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.spreadsheet.Table;
import dev.baton.platform.spreadsheet.Upload;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Imports a roster's valid rows in one transaction, and reports why each other row was rejected. */
@Service
public class RosterImport {

    private static final int PREVIEW = 20;
    private static final int MOST_NAMED = 1_000;

    /**
     * {@code updated} counts the couriers who were already on the roster; {@code unchanged} counts those among them
     * whose data did not change.
     */
    public record Imported(
            int created,
            int updated,
            int unchanged,
            @Schema(description = "The first " + MOST_NAMED) List<Rejected> rejected,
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
    public record Warning(int row, Sentence message) {}

    /** {@code before} is null for a new courier. */
    public record PlannedRow(
            int row, Courier after, @Nullable Courier before) {}

    public record Rejected(int row, Sentence message) {}

    private record Counts(int created, int updated, int unchanged) {}

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Couriers couriers;
    private final Campuses campuses;
    private final StaffLog log;

    RosterImport(Transactions transactions, RequestKeys keys, Couriers couriers, Campuses campuses, StaffLog log) {
        this.transactions = transactions;
        this.keys = keys;
        this.couriers = couriers;
        this.campuses = campuses;
        this.log = log;
    }

    /** A dry run writes nothing and does not use up the idempotency key. */
    public Imported run(RequestKey key, Upload file, boolean dryRun, @Nullable String seen) {
        List<Campus> known = campuses.list(new Paging(null, Table.MAX_ROWS)).items();
        var found = new HashMap<String, Optional<Id>>();
        var sheet = new RosterSheet(
                file,
                typed -> found.computeIfAbsent(typed, unseen -> campus(typed, known))
                        .orElseThrow(() -> new BadValue("没有这个校区", "is no known campus")));
        return transactions.run(() -> {
            Optional<String> earlier = dryRun ? Optional.empty() : keys.bind(key, file.fingerprint(), "");
            Map<Id, Courier> stored = couriers.lockAll(
                    sheet.entries().stream().map(RosterSheet.Entry::id).toList());
            var review = new RosterReview(sheet.entries(), stored, couriers.withLeadingZeros());
            List<Warning> warnings = review.warningsAbout(couriers.withAnyPhone(review.newPhones()));
            List<Courier> accepted = review.accepted();
            List<Courier> changed = accepted.stream()
                    .filter(courier -> !courier.equals(stored.get(courier.id())))
                    .toList();
            int updated = (int) accepted.stream()
                    .map(Courier::id)
                    .filter(stored::containsKey)
                    .count();
            Counts counts = earlier.map(json -> Json.read(json, Counts.class))
                    .orElse(new Counts(accepted.size() - updated, updated, accepted.size() - changed.size()));
            String version = versionOf(accepted, stored);
            if (!dryRun && earlier.isEmpty()) {
                if (seen != null && !seen.equals(version)) {
                    throw Code.OUT_OF_ORDER.because(
                            "名册或文件在预览之后有变化，请重新预览",
                            "The roster or the file has changed since the preview. Preview it again");
                }
                couriers.saveAll(changed);
                log.record(StaffAction.of(StaffAction.Kind.SETTING, "IMPORTED", "/couriers")
                        .changing(null, counts));
                keys.rebind(key, Json.write(counts));
            }
            List<Rejected> rejected = Stream.concat(sheet.rejected().stream(), review.rejected().stream())
                    .sorted(Comparator.comparingInt(Rejected::row))
                    .toList();
            return new Imported(
                    counts.created(),
                    counts.updated(),
                    counts.unchanged(),
                    rejected.stream().limit(MOST_NAMED).toList(),
                    rejected.size(),
                    warnings.stream().limit(MOST_NAMED).toList(),
                    sheet.ignoredColumns(),
                    accepted.stream().limit(PREVIEW).toList(),
                    dryRun ? review.plan(stored) : List.of(),
                    version,
                    earlier.isPresent());
        });
    }

    /** Covers each row before and after. */
    private static String versionOf(List<Courier> accepted, Map<Id, Courier> stored) {
        return Json.sha256(accepted.stream()
                .flatMap(after -> Stream.concat(Stream.ofNullable(stored.get(after.id())), Stream.of(after)))
                .map(Courier::settings)
                .iterator());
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
