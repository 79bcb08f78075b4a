package dev.baton.shop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.ClearedFields;
import dev.baton.platform.support.Fields;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Schema(example = """
        {"name": "红烧牛肉面", "priceFen": 1200, "category": "面食", "dailyStock": 80, "options": [
          {"group": "份量", "name": "小份"}, {"group": "份量", "name": "大份", "priceFen": 200}, {"name": "加蛋", "priceFen": 150}]}""")
public record DishChange(
        @Nullable @Size(max = Dish.LONGEST_NAME) String name,
        @Nullable @Min(0) @Max(Fen.LIMIT) Long priceFen,
        @Nullable @Size(max = Dish.LONGEST_LABEL) String category,

        @Schema(description = "From POST /merchants/{id}/photos") @Nullable Id photoId,

        @Nullable @Size(max = Dish.MOST_OPTIONS) List<@NotNull @Valid NewOption> options,
        @Nullable @Min(0) @Max(Dish.MOST_STOCK) Integer dailyStock,
        @Nullable Boolean soldOut,
        @Nullable Boolean enabled,

        @Schema(description = "Fields to empty: category, photoId, dailyStock")
        @Nullable @Size(max = ClearedFields.MOST) List<@NotNull @Size(max = 64) String> clear) {

    public record NewOption(
            @Schema(description = "By default made from its group and name") @Nullable Id id,

            @NotNull @Size(max = Dish.LONGEST_LABEL) String name,
            @Nullable @Min(0) @Max(Fen.LIMIT) Long priceFen,
            @Nullable @Size(max = Dish.LONGEST_LABEL) String group) {

        private String foldedGroup() {
            return TypedInput.fold(requireNonNullElse(group, ""));
        }

        /** The same after each edit of the dish, so that carts and repeated orders keep their choices. */
        private Id idByName() {
            return new Id(UUID.nameUUIDFromBytes((foldedGroup() + " " + TypedInput.fold(name)).getBytes(UTF_8))
                    .toString()
                    .substring(0, 8));
        }
    }

    public Dish onto(Id id, Optional<Dish> stored) {
        var cleared = ClearedFields.of(clear, "category", "photoId", "dailyStock");
        return new Dish(
                id,
                Fields.required("name", name, stored, Dish::name),
                Fen.of(Fields.required(
                        "priceFen", priceFen, stored, dish -> dish.priceFen().value())),
                cleared.valueOf("category", category, stored.map(Dish::category)),
                cleared.valueOf("photoId", photoId, stored.map(Dish::photoId)),
                options == null ? stored.map(Dish::options).orElse(List.of()) : checked(options),
                cleared.valueOf("dailyStock", dailyStock, stored.map(Dish::dailyStock)),
                Fields.optional(soldOut, stored, Dish::soldOut, false),
                Fields.optional(enabled, stored, Dish::enabled, true));
    }

    /** A group is spelt as at its first option. */
    private static List<Dish.Option> checked(List<NewOption> sent) {
        var groups = new HashMap<String, String>();
        var ids = new HashSet<Id>();
        var names = new HashSet<Id>();
        return sent.stream()
                .map(option -> {
                    Id id = requireNonNullElseGet(option.id(), option::idByName);
                    if (!ids.add(id) || !names.add(option.idByName())) {
                        throw Refusal.invalid("options", "中“%s”出现了两次", "has \"%s\" twice", option.name());
                    }
                    String group = option.group();
                    return new Dish.Option(
                            id,
                            option.name(),
                            Fen.orZero(option.priceFen()),
                            group == null ? null : groups.computeIfAbsent(option.foldedGroup(), first -> group));
                })
                .toList();
    }
}
