package dev.baton.shop;

import static java.util.Objects.requireNonNullElseGet;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.core.TypedInput;
import dev.baton.order.rating.Ratings;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.parties.merchant.OpeningHours;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Rows;
import dev.baton.platform.support.BusinessZone;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Merchants and their menus, as customers see them. */
@Service
public class Shops {

    private static final int DISHES_NAMED = 3;

    public record Shop(
            Id merchantId,
            String name,
            boolean open,

            @Schema(description = "Null while it is open, and while it is closed until further notice") @Nullable Instant opensAt,

            @Nullable String address,
            List<OpeningHours.Period> hours,
            Fen minOrderFen,
            Ratings.AverageRating rating,

            @Schema(description = "Of its first dish that has one") @Nullable Id photoId,

            @Schema(description = "A few names: those that the search has found, or else the first")
            List<String> dishes) {}

    /** {@code left} is null for a dish without a limit. */
    public record MenuItem(
            Id dishId,
            String name,
            Fen priceFen,
            @Nullable String category,
            @Nullable Id photoId,
            List<Dish.Option> options,
            boolean soldOut,
            @Nullable Integer left) {}

    private final Jdbc jdbc;
    private final Merchants merchants;
    private final Stock stock;

    private final BusinessZone zone;
    private final Clock clock;

    Shops(Jdbc jdbc, Merchants merchants, Stock stock, BusinessZone zone, Clock clock) {
        this.jdbc = jdbc;
        this.merchants = merchants;
        this.stock = stock;

        this.zone = zone;
        this.clock = clock;
    }

    /**
     * Open ones first. A merchant that names no campus is listed only once it has a dish, since it may sell through its
     * own software alone.
     *
     * @param sought part of a shop's name or of a dish's
     */
    public List<Shop> on(Id campusId, String sought) {
        String folded = TypedInput.fold(sought);
        return select(folded, "? = any (campus_ids) or campus_ids = '{}' and dishes > 0", campusId).stream()
                .filter(shop ->
                        !shop.dishes().isEmpty() || TypedInput.fold(shop.name()).contains(folded))
                .sorted(Comparator.comparing(shop -> !shop.open()))
                .toList();
    }

    public Shop get(Id merchantId) {
        return select("", "id = ?", merchantId).stream().findAny().orElseThrow(Merchants::notFound);
    }

    private List<Shop> select(String folded, String which, Id id) {
        Instant now = clock.instant();
        return jdbc.sql(
                        """
                select * from merchant, lateral (
                    select count(*) as dishes, (array_agg(photo_id order by position) filter (where photo_id is not null))[1] as photo_id,
                           coalesce((array_agg(name order by position) filter (where strpos(folded_name, ?) > 0))[:%d], '{}') as found
                    from dish where merchant_id = merchant.id and enabled) menu, lateral (%s) rated
                where enabled and (%s) order by id""".formatted(DISHES_NAMED, Ratings.averageFor(Role.MERCHANT, "merchant.id"), which),
                        folded,
                        id)
                .list((row, n) -> {
                    Merchant merchant = Merchants.MERCHANT.mapRow(row, n);
                    return new Shop(
                            merchant.id(),
                            merchant.name(),
                            merchant.isOpenAt(now, zone),
                            merchant.opensAt(now, zone).filter(now::isBefore).orElse(null),
                            merchant.address(),
                            merchant.openingHours().hours(),
                            merchant.minOrderFen(),
                            RecordMapper.of(Ratings.AverageRating.class).mapRow(row, n),
                            Rows.orNull(row, "photo_id", Id::new),
                            Rows.strings(row, "found"));
                });
    }

    /** With the stock for a meal at this time, or now. */
    public List<MenuItem> menuOf(Id merchantId, @Nullable Instant at) {
        Merchant merchant = merchants.find(merchantId).filter(Merchant::enabled).orElseThrow(Merchants::notFound);
        return stock.at(merchant, requireNonNullElseGet(at, clock::instant)).stream()
                .filter(stocked -> stocked.dish().enabled())
                .map(Shops::itemOf)
                .toList();
    }

    private static MenuItem itemOf(StockedDish stocked) {
        Dish dish = stocked.dish();
        Integer left = stocked.left();
        return new MenuItem(
                dish.dishId(),
                dish.name(),
                dish.priceFen(),
                dish.category(),
                dish.photoId(),
                dish.options(),
                left != null && left == 0,
                left);
    }
}
