package dev.baton.shop.sheet;

import dev.baton.core.TypedInput;
import dev.baton.platform.spreadsheet.Cells;
import dev.baton.platform.spreadsheet.ListSheet;
import dev.baton.shop.Dish;
import dev.baton.shop.DishChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One dish of a menu's spreadsheet. An empty cell keeps the stored value. */
record MenuEntry(int row, String name, DishChange change) {

    /** A title that is merged across the table, such as 面食, is the category of the dishes below it. */
    static List<MenuEntry> allIn(ListSheet<MenuColumn> sheet) {
        var entries = new ArrayList<MenuEntry>();
        var section = new AtomicReference<@Nullable String>();
        sheet.read(cells -> {
            String name = cells.require(MenuColumn.NAME, text -> Cells.name(text, Dish.LONGEST_NAME));
            if (name.equals(cells.read(MenuColumn.PRICE, text -> text))) {
                section.set(cells.read(MenuColumn.NAME, MenuEntry::label));
            } else {
                sheet.requireFirst(TypedInput.fold(name), cells);
                entries.add(new MenuEntry(cells.row().number(), name, changeIn(cells, name, section.get())));
            }
        });
        return entries;
    }

    private static DishChange changeIn(Cells<MenuColumn> cells, String name, @Nullable String section) {
        List<DishChange.NewOption> options = Stream.of(
                        Optional.ofNullable(cells.read(MenuColumn.OPTIONS, MenuCells::options)),
                        Optional.ofNullable(cells.read(MenuColumn.EXTRAS, MenuCells::extras)))
                .flatMap(Optional::stream)
                .flatMap(List::stream)
                .toList();
        if (options.size() > Dish.MOST_OPTIONS) {
            throw MenuColumn.OPTIONS.fault("最多 %s 项", "must have at most %s items", Dish.MOST_OPTIONS);
        }
        String category = cells.read(MenuColumn.CATEGORY, MenuEntry::label);
        boolean unlimited = Boolean.TRUE.equals(
                cells.read(MenuColumn.DAILY_STOCK, text -> TypedInput.fold(text).matches("不限量?|无限|UNLIMITED")));
        return new DishChange(
                name,
                cells.read(MenuColumn.PRICE, MenuCells::fen),
                category == null ? section : category,
                null,
                options.isEmpty() ? null : options,
                unlimited
                        ? null
                        : cells.read(
                                MenuColumn.DAILY_STOCK,
                                text -> Cells.count(text.replaceFirst("份$", ""), 0, Dish.MOST_STOCK)),
                null,
                cells.read(MenuColumn.ENABLED, Cells::yesOrNo),
                unlimited ? List.of("dailyStock") : null);
    }

    private static String label(String text) {
        return Cells.name(text, Dish.LONGEST_LABEL);
    }
}
