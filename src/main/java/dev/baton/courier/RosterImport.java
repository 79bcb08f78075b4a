package dev.baton.courier;

import dev.baton.campus.Campus;
import dev.baton.campus.Campuses;
import dev.baton.core.BadValue;
import dev.baton.core.Id;
import dev.baton.core.Json;
import dev.baton.core.Paging;
import dev.baton.core.Refusal;
import dev.baton.core.Sentence;
import dev.baton.core.Typing;
import dev.baton.database.Transactions;
import dev.baton.idempotency.RequestKey;
import dev.baton.idempotency.RequestKeys;
import dev.baton.spreadsheet.Table;
import dev.baton.spreadsheet.Upload;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.springframework.stereotype.Service;

/** Takes the good rows of a roster in one transaction, and names what is wrong with each of the others. */
@Service
public class RosterImport {

    private static final int PREVIEW = 20;

    /**
     * {@code updated} counts those who were on the roster already, and {@code unchanged} those of them who stay as they
     * were.
     */
    public record Imported(
            int created,
            int updated,
            int unchanged,
            List<Rejected> rejected,
            List<Courier> preview,
            boolean duplicate) {}

    public record Rejected(int row, Sentence message) {}

    private record Entry(int row, Id id, CourierChange change) {}

    private record Counts(int created, int updated, int unchanged) {}

    private final Transactions transactions;
    private final RequestKeys keys;
    private final Couriers couriers;
    private final Campuses campuses;

    RosterImport(Transactions transactions, RequestKeys keys, Couriers couriers, Campuses campuses) {
        this.transactions = transactions;
        this.keys = keys;
        this.couriers = couriers;
        this.campuses = campuses;
    }

    /** A dry run writes nothing, and leaves its key unused. */
    public Imported run(RequestKey key, Upload file, boolean dryRun) {
        var unreadable = new ArrayList<Rejected>();
        List<Entry> entries = read(new RosterSheet(file), unreadable);
        return transactions.run(() -> {
            Optional<String> earlier = dryRun ? Optional.empty() : keys.bind(key, file.fingerprint(), "");
            var rejected = new ArrayList<>(unreadable);
            Map<Id, Courier> stored =
                    couriers.lockAll(entries.stream().map(Entry::id).toList());
            List<Courier> accepted = merge(entries, stored, rejected);
            List<Courier> changed = accepted.stream()
                    .filter(courier -> !courier.equals(stored.get(courier.id())))
                    .toList();
            int known = (int) accepted.stream()
                    .map(Courier::id)
                    .filter(stored::containsKey)
                    .count();
            Counts counts = earlier.map(json -> Json.read(json, Counts.class))
                    .orElse(new Counts(accepted.size() - known, known, accepted.size() - changed.size()));
            if (!dryRun && earlier.isEmpty()) {
                couriers.saveAll(changed);
                keys.rebind(key, Json.write(counts));
            }
            rejected.sort(Comparator.comparingInt(Rejected::row));
            return new Imported(
                    counts.created(),
                    counts.updated(),
                    counts.unchanged(),
                    rejected,
                    accepted.stream().limit(PREVIEW).toList(),
                    earlier.isPresent());
        });
    }

    private List<Entry> read(RosterSheet sheet, List<Rejected> rejected) {
        List<Campus> known = campuses.list(new Paging(null, Table.MAX_ROWS)).items();
        var found = new HashMap<String, Id>();
        var firstRow = new HashMap<Id, Integer>();
        var entries = new ArrayList<Entry>();
        for (Table.Row row : sheet.rows()) {
            try {
                Id id = sheet.id(row);
                Integer first = firstRow.putIfAbsent(id, row.number());
                if (first != null) {
                    throw RosterColumn.ID.fault("与第 %s 行重复", "is the same as in row %s", first);
                }
                entries.add(new Entry(
                        row.number(),
                        id,
                        sheet.change(row, typed -> found.computeIfAbsent(typed, unseen -> campus(typed, known)))));
            } catch (Refusal refusal) {
                rejected.add(new Rejected(row.number(), refusal.detail()));
            }
        }
        return entries;
    }

    private static Id campus(String typed, List<Campus> known) {
        List<Campus> byName = known.stream()
                .filter(campus -> Typing.same(campus.name(), typed))
                .toList();
        return known.stream()
                .filter(campus -> Typing.same(campus.id().value(), typed))
                .findFirst()
                .or(() -> byName.stream().filter(campus -> byName.size() == 1).findFirst())
                .orElseThrow(() -> new BadValue("没有这个校区", "is no known campus"))
                .id();
    }

    private List<Courier> merge(List<Entry> entries, Map<Id, Courier> stored, List<Rejected> rejected) {
        Map<String, Id> withZeros = couriers.withLeadingZeros().stream()
                .collect(Collectors.toMap(RosterImport::asASpreadsheetShowsIt, Courier::id, (one, other) -> one));
        var accepted = new ArrayList<Courier>();
        for (Entry entry : entries) {
            try {
                Optional<Courier> old = Optional.ofNullable(stored.get(entry.id()));
                Courier courier = entry.change().onto(entry.id(), old, UnaryOperator.identity());
                Id meant = withZeros.get(asASpreadsheetShowsIt(courier));
                if (old.isEmpty() && meant != null) {
                    throw RosterColumn.ID.fault(
                            "像是丢了前导零的 %s（手机号相同）；请把该列设为文本",
                            "looks like %s without its zeros (the phone is the same); format the column as text",
                            meant);
                }
                if (old.isEmpty() && courier.kind() == Courier.Kind.RIDER && courier.campusId() == null) {
                    throw RosterColumn.CAMPUS_ID.fault(
                            "骑手必须填写（合并的单元格请拆开）", "is required for a rider (split any merged cells)");
                }
                accepted.add(courier);
            } catch (Refusal refusal) {
                rejected.add(new Rejected(
                        entry.row(),
                        refusal.faults().stream()
                                .findFirst()
                                .map(fault ->
                                        RosterColumn.ofField(fault.field()).fault(fault.message()))
                                .orElse(refusal)
                                .detail()));
            }
        }
        return accepted;
    }

    private static String asASpreadsheetShowsIt(Courier courier) {
        return courier.id().value().replaceFirst("^0+", "") + " "
                + courier.phone().value();
    }
}
