package dev.baton.errand.rules;

import static dev.baton.order.OrderStatus.ACCEPTED;
import static dev.baton.order.OrderStatus.PAID;
import static dev.baton.order.OrderStatus.PICKED;
import static dev.baton.support.PlainOrders.MERCHANT;
import static dev.baton.support.PlainOrders.order;
import static dev.baton.support.PlainOrders.timetable;

import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.errand.Consignment;
import dev.baton.errand.Delivery;
import dev.baton.errand.Errand;
import dev.baton.errand.ErrandType;
import dev.baton.errand.Goods;
import dev.baton.errand.Kitchen;
import dev.baton.errand.ParcelSize;
import dev.baton.errand.PickupCode;
import dev.baton.errand.Price;
import dev.baton.errand.ReceiptCode;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import dev.baton.parties.campus.Building;
import dev.baton.parties.campus.ErrandTerms;
import java.time.Duration;
import java.util.List;

/** Errands to building 12 on a new campus's terms, with a fee of 300 fen of which the platform takes 60. */
final class PlainErrands {
    private PlainErrands() {}

    /** Its pickup code is A-17, and its receipt code 1234. */
    static Errand parcel(OrderStatus status) {
        return errand(ErrandType.PICKUP, status, 0, Kitchen.NONE);
    }

    static Errand purchase(OrderStatus status, long budgetFen) {
        return errand(ErrandType.BUY, status, budgetFen, Kitchen.NONE);
    }

    /** Food for 2,000 fen, of which the platform takes 200. Its merchant has five minutes to accept it. */
    static Errand meal(OrderStatus status) {
        return errand(
                ErrandType.BUY, status, 2000, new Kitchen(Duration.ofMinutes(5), Fen.of(200), null, null, null, null));
    }

    private static Errand errand(ErrandType type, OrderStatus status, long goodsFen, Kitchen kitchen) {
        var price = new Price(Fen.of(300), List.of(), Fen.ZERO, Fen.of(goodsFen), Fen.of(60));
        return new Errand(
                order(OrderKind.ERRAND, status, price.amount().value(), kitchen.equals(Kitchen.NONE) ? null : MERCHANT),
                timetable(PAID, ACCEPTED, PICKED),
                new Consignment(
                        type,
                        new Id("east"),
                        new Building("12", "12号楼"),
                        "东门",
                        1,
                        ParcelSize.SMALL,
                        new PickupCode("A-17"),
                        null,
                        null,
                        List.of(),
                        null),
                price,
                ErrandTerms.DEFAULTS,
                kitchen,
                Goods.AS_PLACED,
                Delivery.awaited(new ReceiptCode("1234")),
                null);
    }
}
