package dev.baton.shop;

import dev.baton.core.Code;
import dev.baton.core.Editable;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param priceFen without options
 * @param dailyStock how many portions it has on each business day. Null for no limit.
 * @param soldOut the merchant's switch, which stays until they switch it back
 * @param enabled false for a dish that customers do not see
 */
public record Dish(
        Id dishId,
        String name,
        Fen priceFen,
        @Nullable String category,
        @Nullable Id photoId,
        List<Option> options,
        @Nullable Integer dailyStock,
        boolean soldOut,
        boolean enabled)
        implements Editable {

    public static final int MOST_ON_A_MENU = 1_000;
    public static final int MOST_OPTIONS = 30;
    public static final int MOST_STOCK = 100_000;
    public static final int LONGEST_NAME = 64;
    public static final int LONGEST_LABEL = 32;

    /**
     * @param priceFen added to the dish's
     * @param group such as "Size". A customer takes exactly one option of each group, and any of those without one.
     */
    @Schema(name = "DishOption")
    public record Option(
            Id id, String name, Fen priceFen, @Nullable String group) {}

    public static Refusal notFound() {
        return Code.NOT_FOUND.because("没有这道菜", "There is no such dish");
    }
}
