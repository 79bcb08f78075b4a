package dev.baton.parties.courier.roster;

import dev.baton.core.BadValue;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.TypedInput;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.CourierChange;
import dev.baton.platform.spreadsheet.Cells;
import dev.baton.platform.spreadsheet.ListSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One row of a roster. An empty cell keeps the stored value. */
record RosterEntry(int row, Id id, CourierChange change) {

    /** @param campuses resolves a campus's id or name */
    static List<RosterEntry> allIn(ListSheet<RosterColumn> sheet, Function<String, Id> campuses) {
        var entries = new ArrayList<RosterEntry>();
        sheet.read(cells -> {
            Id id = cells.require(RosterColumn.ID, text -> new Id(Cells.whole(text)));
            sheet.requireFirst(id.value(), cells);
            entries.add(new RosterEntry(cells.row().number(), id, changeIn(cells, campuses)));
        });
        return entries;
    }

    private static CourierChange changeIn(Cells<RosterColumn> cells, Function<String, Id> campuses) {
        return new CourierChange(
                cells.read(RosterColumn.NAME, text -> Cells.name(text, 64)),
                cells.read(RosterColumn.PHONE, text -> new Phone(Cells.whole(text)).asACouriers()),
                cells.read(RosterColumn.KIND, RosterEntry::kind),
                cells.read(RosterColumn.CAMPUS_ID, campuses),
                cells.read(RosterColumn.APPROVED, Cells::yesOrNo),
                cells.read(RosterColumn.ENABLED, Cells::yesOrNo),
                cells.read(RosterColumn.TAKES_ONLINE_ORDERS, Cells::yesOrNo),
                cells.read(RosterColumn.ACCOUNT_BLOCKED, Cells::yesOrNo),
                cells.read(RosterColumn.CAPACITY, text -> Cells.count(text, 1, 1000)),
                null);
    }

    private static Courier.Kind kind(String text) {
        return switch (TypedInput.fold(text)) {
            case "RIDER", "骑手", "跑腿" -> Courier.Kind.RIDER;
            case "DRIVER", "司机", "代驾", "代驾司机" -> Courier.Kind.DRIVER;
            default -> throw new BadValue("须为骑手或司机", "must be RIDER or DRIVER");
        };
    }
}
