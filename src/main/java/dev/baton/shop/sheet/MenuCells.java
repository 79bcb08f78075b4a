package dev.baton.shop.sheet;

import dev.baton.core.BadValue;
import dev.baton.core.TypedInput;
import dev.baton.platform.spreadsheet.Cells;
import dev.baton.shop.Dish;
import dev.baton.shop.DishChange;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a menu's prices and options as shops write them. */
final class MenuCells {

    private static final Pattern YUAN = Pattern.compile("¥?([0-9]{1,5}(?:\\.[0-9]{1,2}0*)?)(?:元|块)?(?:/[^0-9]{1,2})?");

    private MenuCells() {}

    /** 12, 12.50, ¥12 or 12元/份. */
    static Long fen(String text) {
        Matcher yuan = YUAN.matcher(TypedInput.fold(text).replace('。', '.'));
        if (!yuan.matches()) {
            throw new BadValue(
                    "须为一个金额（元），最多两位小数；大小份请写在“规格”列",
                    "must be one amount in yuan, with at most two decimals; put sizes in the column options");
        }
        return new BigDecimal(yuan.group(1)).movePointRight(2).longValueExact();
    }

    /** Such as "份量：小份/大份+2；加蛋+1.5". Choices without a title are a group too, and a lone one is an extra. */
    static List<DishChange.NewOption> options(String text) {
        return partsOf(text, "[;\\n]")
                .flatMap(part -> {
                    String[] titled = part.split(":", 2);
                    List<String> choices =
                            partsOf(titled[titled.length - 1], "[/、,|]").toList();
                    String title = titled.length == 2 ? Cells.name(titled[0].strip(), Dish.LONGEST_LABEL) : "规格";
                    boolean areExtras =
                            choices.size() == 1 || MenuColumn.ALL.headed(title).equals(Optional.of(MenuColumn.EXTRAS));
                    return choices.stream().map(choice -> option(choice, areExtras ? null : title));
                })
                .toList();
    }

    /** Such as "加蛋+1.5、加肉+4". */
    static List<DishChange.NewOption> extras(String text) {
        return partsOf(text, "[;\\n/、,|]").map(choice -> option(choice, null)).toList();
    }

    private static Stream<String> partsOf(String text, String separator) {
        return Stream.of(TypedInput.tidy(text).split(separator, -1))
                .map(String::strip)
                .filter(part -> !part.isEmpty());
    }

    private static DishChange.NewOption option(String choice, @Nullable String group) {
        String[] priced = choice.replaceFirst("\\((\\+.*)\\)$", "$1").split("\\+", 2);
        String name = priced[0].strip();
        // "大份 15" may mean 15 yuan in all, or 15 more.
        if (name.isEmpty() || name.matches(".*(¥.*|[0-9]\\s*[元块]?\\)?)")) {
            throw new BadValue(
                    "中“%s”的价格不明确；加价请写成“大份+2”".formatted(choice),
                    "has \"%s\", whose price is unclear; write what it adds, as in Large+2".formatted(choice));
        }
        return new DishChange.NewOption(
                null, Cells.name(name, Dish.LONGEST_LABEL), priced.length == 2 ? fen(priced[1]) : null, group);
    }
}
