package dev.baton.errand;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.errand.rules.Carts;
import dev.baton.errand.rules.ErrandDeadlines;
import dev.baton.errand.surcharge.SurchargeTables;
import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.engine.diagram.Facts;
import dev.baton.platform.engine.diagram.table.DecisionTable;
import dev.baton.platform.engine.diagram.table.Surcharge;
import dev.baton.platform.support.BusinessZone;
import dev.baton.platform.support.Fields;
import dev.baton.shop.Stock;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Prices an errand, the same way for its quote and for its order. */
@Service
public class ErrandPricing {

    /** The fields of a quote or a new errand on which the price depends. */
    public interface Request {
        @Nullable ErrandType type();

        @Nullable Id campusId();

        @Nullable String buildingId();

        @Nullable ParcelSize size();

        @Nullable Integer parcelCount();

        @Nullable Long tipFen();

        @Nullable Long goodsFen();

        @Nullable Id merchantId();

        @Nullable List<NewItem> items();

        @Nullable Instant appointmentAt();

        /** When it is wanted. */
        default Instant wantedAt(Instant now) {
            Instant booked = appointmentAt();
            return booked != null && booked.isAfter(now) ? booked : now;
        }
    }

    /** What a price is worked out from. It is read when it is first needed. */
    record Rates(Supplier<Campus> campus, Supplier<Optional<DecisionTable>> surcharges) {}

    record Priced(Campus campus, int parcelCount, ParcelSize size, List<OrderItem> items, Price price) {}

    private final Campuses campuses;
    private final Merchants merchants;
    private final Stock stock;
    private final SurchargeTables tables;
    private final BusinessZone zone;
    private final Clock clock;

    ErrandPricing(
            Campuses campuses,
            Merchants merchants,
            Stock stock,
            SurchargeTables tables,
            BusinessZone zone,
            Clock clock) {
        this.campuses = campuses;
        this.merchants = merchants;
        this.stock = stock;
        this.tables = tables;
        this.zone = zone;
        this.clock = clock;
    }

    /** It refuses the appointment and the dishes for which an order would be refused. */
    public Price quote(Request request, @Nullable Id customerId) {
        Instant now = clock.instant();
        Merchant merchant =
                NewItem.areDishes(request.items()) ? openMerchant(request.merchantId(), request.wantedAt(now)) : null;
        return price(request, ratesFor(request), customerId, merchant, now).price();
    }

    Merchant openMerchant(@Nullable Id id, Instant at) {
        Merchant merchant = merchants
                .find(Fields.required("merchantId", id))
                .orElseThrow(() -> Refusal.invalid("merchantId", "不是已登记的商家", "is no known merchant"));
        merchant.requireOpenAt(at, zone);
        return merchant;
    }

    Rates ratesFor(Request request) {
        return new Rates(campuses.takingOrders(Fields.required("campusId", request.campusId())), tables.inForce());
    }

    /** Refuses an appointment that no order could have. */
    Priced price(Request request, Rates rates, @Nullable Id customerId, @Nullable Merchant merchant, Instant now) {
        ErrandDeadlines.checkAppointment(request.appointmentAt(), now);
        Campus campus = rates.campus().get();
        List<NewItem> cart = request.items();
        boolean meal = merchant != null && NewItem.areDishes(cart);
        List<OrderItem> items = cart == null
                ? null
                : meal ? dishes(cart, requireNonNull(merchant), campus, request.wantedAt(now)) : Carts.asSent(cart);
        int parcels = meal
                ? requireNonNullElse(request.parcelCount(), 1)
                : Fields.required("parcelCount", request.parcelCount());
        ParcelSize size = requireNonNullElse(request.size(), ParcelSize.SMALL);
        Fen goods = Price.goods(items, meal ? null : request.goodsFen());
        List<Surcharge> surcharges = rates.surcharges()
                .get()
                .map(rows -> rows.surchargesFor(new Facts(
                        0,
                        goods.value(),
                        campus.id().value(),
                        Optional.ofNullable(request.buildingId())
                                .map(typed -> campus.requireBuilding(typed).id())
                                .orElse(""),
                        Objects.toString(customerId, ""),
                        Objects.toString(merchant == null ? request.merchantId() : merchant.id(), ""),
                        Objects.toString(request.type(), ""),
                        size.name(),
                        parcels,
                        zone.local(request.wantedAt(now)),
                        0,
                        requireNonNullElse(campus.condition(), ""))))
                .orElse(List.of());
        return new Priced(
                campus,
                parcels,
                size,
                requireNonNullElse(items, List.of()),
                Price.of(campus, parcels, surcharges, Fen.orZero(request.tipFen()), goods));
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
