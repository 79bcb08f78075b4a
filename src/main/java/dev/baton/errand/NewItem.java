package dev.baton.errand;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.print.paper.Item;
import dev.baton.shop.Dish;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A dish of the shop's menu, or else a line that the merchant's own software has named and priced. */
public record NewItem(
        @Nullable Id dishId,
        @NotNull @Min(1) @Max(Item.MOST_OF_ONE) Integer quantity,

        @Schema(description = "One of each group of the dish's options, and any of the others")
        @Nullable @Size(max = Dish.MOST_OPTIONS) List<@NotNull Id> optionIds,

        @Schema(description = "Without a dishId") @Nullable @Size(min = 1, max = 64) String name,

        @Schema(description = "Of one, without a dishId") @Nullable @Min(0) @Max(Fen.LIMIT) Long priceFen) {

    public static boolean areDishes(@Nullable List<NewItem> items) {
        return items != null && items.stream().anyMatch(item -> item.dishId() != null);
    }
}
