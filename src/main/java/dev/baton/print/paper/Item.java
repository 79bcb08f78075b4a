package dev.baton.print.paper;

import dev.baton.core.Fen;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code priceFen} is the unit price. */
public record Item(
        @NotNull @Size(min = 1, max = 64) String name,
        @NotNull @Min(1) @Max(Item.MOST_OF_ONE) Integer quantity,
        @NotNull @Min(0) @Max(Fen.LIMIT) Long priceFen,

        @Schema(description = "Printed under the name") @Nullable @Size(max = 200) String options) {

    public static final int MAX_ON_A_TICKET = 100;
    public static final int MOST_OF_ONE = 999;

    public static Fen total(List<Item> items) {
        return items.stream().map(Item::amount).reduce(Fen.ZERO, Fen::plus);
    }

    Fen amount() {
        return Fen.of(priceFen).times(quantity);
    }
}
