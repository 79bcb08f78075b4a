package dev.baton.shop.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.idempotency.RequestKeys;
import dev.baton.platform.spreadsheet.Imports;
import dev.baton.platform.spreadsheet.ListSheet;
import dev.baton.platform.spreadsheet.Upload;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Json;
import dev.baton.shop.Dish;
import dev.baton.shop.Dishes;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Adds and changes dishes from a spreadsheet, in one transaction. It deletes none. */
@Service
public class MenuImport {

    public record ImportedMenu(
            @JsonUnwrapped Imports.Counts counts,

            @Schema(description = "The first " + Imports.MOST_NAMED)
            List<Imports.Rejected> rejected,

            int rejectedCount,

            @Schema(description = "Columns that have something in them and were not read")
            List<String> ignoredColumns,

            @Schema(description = "Every row that is taken") List<PlannedDish> rows,

            @Schema(
                    description =
                            "Send a dry run's with the import, which is then refused if it would do anything else")
            String version,

            boolean duplicate) {}

    /** {@code before} is null for a new dish. */
    public record PlannedDish(int row, Dish after, @Nullable Dish before) {

        private boolean changes() {
            return !after.equals(before);
        }
    }

    private final RequestKeys keys;
    private final Dishes dishes;
    private final StaffLog log;

    MenuImport(RequestKeys keys, Dishes dishes, StaffLog log) {
        this.keys = keys;
        this.dishes = dishes;
        this.log = log;
    }

    /** A dry run writes nothing and does not use up the idempotency key. */
    public ImportedMenu run(RequestKey key, Id merchantId, Upload file, boolean dryRun, @Nullable String seen) {
        var sheet = new ListSheet<>(file, MenuColumn.ALL);
        List<MenuEntry> entries = MenuEntry.allIn(sheet);
        Dishes.requireRoomFor(entries.size());
        if (dryRun) {
            return plan(sheet, entries, dishes.of(merchantId), null);
        }
        return keys.once(
                key,
                file.fingerprint(),
                "",
                () -> {
                    dishes.lockMenu(merchantId);
                    ImportedMenu planned = plan(sheet, entries, dishes.of(merchantId), null);
                    Imports.requireAsPreviewed(seen, planned.version());
                    dishes.save(
                            merchantId,
                            planned.rows().stream()
                                    .filter(PlannedDish::changes)
                                    .map(PlannedDish::after)
                                    .toList());
                    log.record(
                            StaffAction.of(StaffAction.Kind.SETTING, "IMPORTED", "/merchants/" + merchantId + "/dishes")
                                    .changing(null, planned.counts()));
                    keys.rebind(key, Json.write(planned.counts()));
                    return planned;
                },
                earlier -> plan(sheet, entries, dishes.of(merchantId), Json.read(earlier, Imports.Counts.class)));
    }

    /** @param earlier what the first request did, if this one is its replay */
    private static ImportedMenu plan(
            ListSheet<MenuColumn> sheet, List<MenuEntry> entries, List<Dish> menu, Imports.@Nullable Counts earlier) {
        Map<String, List<Dish>> byName =
                menu.stream().collect(Collectors.groupingBy(dish -> TypedInput.fold(dish.name())));
        Set<Id> taken = menu.stream().map(Dish::dishId).collect(Collectors.toSet());

        var rows = new ArrayList<PlannedDish>();
        var refused = new ArrayList<Imports.Rejected>();
        for (MenuEntry entry : entries) {
            try {
                rows.add(rowOf(entry, byName.getOrDefault(TypedInput.fold(entry.name()), List.of()), taken));
            } catch (Refusal refusal) {
                refused.add(new Imports.Rejected(
                        entry.row(), MenuColumn.ALL.inColumnsWords(refusal).detail()));
            }
        }
        int created = (int) rows.stream().filter(row -> row.before() == null).count();
        Dishes.requireRoomFor(menu.size() + created);
        var counts = new Imports.Counts(created, rows.size() - created, (int)
                rows.stream().filter(row -> !row.changes()).count());
        List<Imports.Rejected> rejected = sheet.rejectedWith(refused);
        return new ImportedMenu(
                requireNonNullElse(earlier, counts),
                rejected.stream().limit(Imports.MOST_NAMED).toList(),
                rejected.size(),
                sheet.ignoredColumns(),
                rows,
                Json.sha256(rows),
                earlier != null);
    }

    private static PlannedDish rowOf(MenuEntry entry, List<Dish> namesakes, Set<Id> taken) {
        if (namesakes.size() > 1) {
            throw MenuColumn.NAME.fault(
                    "在菜单上有 %s 道同名的菜，请先改名", "is shared by %s dishes on the menu; rename them first", namesakes.size());
        }
        Optional<Dish> stored = namesakes.stream().findAny();
        if (stored.isEmpty() && entry.change().priceFen() == null) {
            throw MenuColumn.PRICE.fault(Fields.REQUIRED);
        }
        return new PlannedDish(
                entry.row(),
                entry.change().onto(stored.map(Dish::dishId).orElseGet(() -> newId(entry.name(), taken)), stored),
                stored.orElse(null));
    }

    /**
     * Made from the name, so that it is the same in the preview, and is never a deleted dish's that a cart still names.
     */
    private static Id newId(String name, Set<Id> taken) {
        return Stream.iterate(0, n -> n + 1)
                .map(n -> new Id(UUID.nameUUIDFromBytes((n + " " + TypedInput.fold(name)).getBytes(UTF_8))
                        .toString()))
                .filter(id -> !taken.contains(id))
                .findFirst()
                .orElseThrow();
    }
}
