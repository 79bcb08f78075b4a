package dev.baton.parties.courier.roster;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Refusal;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.roster.RosterImport.PlannedRow;
import dev.baton.platform.spreadsheet.Imports;
import dev.baton.platform.support.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Validates a roster's rows against the stored couriers and against each other. */
final class RosterReview {

    private final List<PlannedRow> rows = new ArrayList<>();
    private final List<Imports.Rejected> rejected = new ArrayList<>();
    private final Map<String, Id> withZeros;

    /**
     * {@code stored} holds the existing couriers named in the entries; {@code withZeros} holds all couriers whose id
     * begins with a zero.
     */
    RosterReview(List<RosterEntry> entries, Map<Id, Courier> stored, List<Courier> withZeros) {
        this.withZeros = withZeros.stream()
                .collect(Collectors.toMap(RosterReview::asASpreadsheetShowsIt, Courier::id, (one, other) -> one));
        for (RosterEntry entry : entries) {
            try {
                rows.add(row(entry, Optional.ofNullable(stored.get(entry.id()))));
            } catch (Refusal refusal) {
                reject(entry.row(), RosterColumn.ALL.inColumnsWords(refusal));
            }
        }
        rejectSharedPhones();
    }

    List<PlannedRow> plan() {
        return rows;
    }

    List<Courier> changed() {
        return rows.stream()
                .filter(row -> !row.after().equals(row.before()))
                .map(PlannedRow::after)
                .toList();
    }

    Imports.Counts counts() {
        int known = (int) rows.stream().filter(row -> row.before() != null).count();
        return new Imports.Counts(
                rows.size() - known, known, rows.size() - changed().size());
    }

    /** Covers each row before and after. */
    String version() {
        return Json.sha256(rows.stream()
                .flatMap(row -> Stream.concat(Stream.ofNullable(row.before()), Stream.of(row.after())))
                .map(Courier::settings)
                .iterator());
    }

    List<Imports.Rejected> rejected() {
        return rejected;
    }

    List<Phone> newPhones() {
        return rows.stream()
                .filter(row -> !row.keepsPhone())
                .map(row -> row.after().phone())
                .toList();
    }

    /**
     * Warns about each row whose new phone number belongs to a courier who is not in the file. The row is still
     * imported, because this may be intended.
     */
    List<RosterImport.Warning> warningsAbout(List<Courier> owners) {
        Set<Id> inTheFile = rows.stream().map(row -> row.after().id()).collect(Collectors.toSet());
        Map<Phone, Courier> others = owners.stream()
                .filter(owner -> !inTheFile.contains(owner.id()))
                .collect(Collectors.toMap(Courier::phone, owner -> owner, (one, other) -> one));
        return rows.stream()
                .filter(row -> !row.keepsPhone())
                .flatMap(row -> Stream.ofNullable(others.get(row.after().phone()))
                        .map(other -> new RosterImport.Warning(
                                row.row(),
                                RosterColumn.PHONE
                                        .fault(
                                                "也是 %s（%s）的，两人都无法用它登录微信",
                                                "is also the number of %s (%s), so neither of them can use it to sign in with WeChat",
                                                other.name(),
                                                other.id())
                                        .detail())))
                .toList();
    }

    private PlannedRow row(RosterEntry entry, Optional<Courier> old) {
        Courier courier = entry.change().onto(entry.id(), old, UnaryOperator.identity());
        Id meant = withZeros.get(asASpreadsheetShowsIt(courier));
        if (old.isEmpty() && meant != null) {
            throw RosterColumn.ID.fault(
                    "像是丢了前导零的 %s（手机号相同）；请把该列设为文本",
                    "looks like %s without its zeros (the phone is the same); format the column as text", meant);
        }
        if (old.isEmpty() && courier.kind() == Courier.Kind.RIDER && courier.campusId() == null) {
            throw RosterColumn.CAMPUS_ID.fault("骑手必须填写（合并的单元格请拆开）", "is required for a rider (split any merged cells)");
        }
        return new PlannedRow(entry.row(), courier, old.orElse(null));
    }

    /**
     * Rejects rows that share a phone number, because there is no telling which is right. The row of a courier who
     * already has that number is kept.
     */
    private void rejectSharedPhones() {
        Map<Phone, List<PlannedRow>> byPhone =
                rows.stream().collect(Collectors.groupingBy(row -> row.after().phone()));
        rows.removeIf(row -> {
            List<PlannedRow> sharing = requireNonNull(byPhone.get(row.after().phone()));
            boolean refused = sharing.size() > 1 && !row.keepsPhone();
            if (refused) {
                PlannedRow other = sharing.get(sharing.get(0).row() == row.row() ? 1 : 0);
                reject(
                        row.row(),
                        RosterColumn.PHONE.fault(
                                "与第 %s 行（%s）相同",
                                "is the same as in row %s (%s)",
                                other.row(),
                                other.after().id()));
            }
            return refused;
        });
    }

    private void reject(int row, Refusal why) {
        rejected.add(new Imports.Rejected(row, why.detail()));
    }

    private static String asASpreadsheetShowsIt(Courier courier) {
        return courier.id().value().replaceFirst("^0+", "") + " "
                + courier.phone().value();
    }
}
