package dev.baton.errand;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.errand.rules.Carts;
import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Fields;
import dev.baton.shop.Stock;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Prices an errand, the same way for its quote and for its order. */
@Service
public class ErrandPricing {

    /** The fields of a quote or a new errand on which the price depends. */
    public interface Request {
        @Nullable Id campusId();

        @Nullable Integer parcelCount();

        @Nullable Long tipFen();

        @Nullable Long goodsFen();

        @Nullable Id merchantId();

        @Nullable List<NewItem> items();

        @Nullable Instant appointmentAt();

        /** When the food is wanted. */
        default Instant wantedAt(Instant now) {
            Instant booked = appointmentAt();
            return booked != null && booked.isAfter(now) ? booked : now;
        }
    }

    record Priced(Campus campus, int parcelCount, List<OrderItem> items, Price price) {}

    private final Campuses campuses;
    private final Merchants merchants;
    private final Stock stock;
    private final BusinessZone zone;
    private final Clock clock;

    ErrandPricing(Campuses campuses, Merchants merchants, Stock stock, BusinessZone zone, Clock clock) {
        this.campuses = campuses;
        this.merchants = merchants;
        this.stock = stock;
        this.zone = zone;
        this.clock = clock;
    }

    /** For dishes, it refuses whatever their order would be refused for. */
    public Price quote(Request request) {
        Instant now = clock.instant();
        return price(
                        request,
                        NewItem.areDishes(request.items())
                                ? openMerchant(request.merchantId(), request.wantedAt(now))
                                : null,
                        now)
                .price();
    }

    Merchant openMerchant(@Nullable Id id, Instant at) {
        Merchant merchant = merchants
                .find(Fields.required("merchantId", id))
                .orElseThrow(() -> Refusal.invalid("merchantId", "不是已登记的商家", "is no known merchant"));
        merchant.requireOpenAt(at, zone);
        return merchant;
    }

    Priced price(Request request, @Nullable Merchant merchant, Instant now) {
        Campus campus = campuses.takingOrders(Fields.required("campusId", request.campusId()));
        Fen tip = Fen.orZero(request.tipFen());
        List<NewItem> cart = request.items();
        if (merchant != null && NewItem.areDishes(cart)) {
            List<OrderItem> dishes = dishes(requireNonNull(cart), merchant, campus, request.wantedAt(now));
            int parcels = requireNonNullElse(request.parcelCount(), 1);
            return new Priced(campus, parcels, dishes, Price.of(campus, parcels, tip, Price.goods(dishes, null)));
        }
        List<OrderItem> items = cart == null ? null : Carts.asSent(cart);
        int parcels = Fields.required("parcelCount", request.parcelCount());
        return new Priced(
                campus,
                parcels,
                requireNonNullElse(items, List.of()),
                Price.of(campus, parcels, tip, Price.goods(items, request.goodsFen())));
    }

    private List<OrderItem> dishes(List<NewItem> cart, Merchant merchant, Campus campus, Instant at) {
        if (!merchant.serves(campus.id())) {
            throw Refusal.invalid("campusId", "不在%s的配送范围内", "is not served by %s", merchant.name());
        }
        List<Id> ids =
                cart.stream().flatMap(item -> Stream.ofNullable(item.dishId())).toList();
        return Carts.fromTheMenu(cart, stock.at(merchant, at, ids), merchant.minOrderFen());
    }
}
