package dev.baton.ride;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.Phone;
import dev.baton.core.Sentence;
import dev.baton.grab.Listing;
import dev.baton.grab.ServiceRange;
import dev.baton.notification.feed.Notice;
import dev.baton.order.Order;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** An order of the kind ride. It has a distance, and its order an amount, once the trip is finished. */
record Ride(
        Order order,
        Place pickup,
        Place destination,
        @Nullable Phone phone,
        @Nullable Id preferredCourierId,
        Tariff tariff,
        @Nullable Integer distanceMeters) {

    Listing listing() {
        BigDecimal km = BigDecimal.valueOf(pickup.position().metersTo(destination.position()), 3)
                .setScale(1, RoundingMode.HALF_UP);
        return new Listing(
                order.no(),
                new ServiceRange.Around(pickup.position(), preferredCourierId),
                new Sentence("代驾，直线 %s 公里", "Ride, %s km as the crow flies").with(km),
                null,
                null);
    }

    /** Rounded down. */
    Fen commission() {
        return order.amount().share(tariff.commissionBps());
    }

    Fen earning() {
        return order.amount().minus(commission());
    }

    Notice toCustomer(String type, String zh, String en, Object... arguments) {
        return Notice.about(order, order.customer(), type, new Sentence(zh, en).with(arguments));
    }

    Notice toDriver(Id driver, String type, String zh, String en, Object... arguments) {
        return Notice.about(order, Caller.courier(driver), type, new Sentence(zh, en).with(arguments));
    }
}
