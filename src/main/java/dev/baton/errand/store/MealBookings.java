package dev.baton.errand.store;

import static java.util.Objects.requireNonNull;

import dev.baton.errand.Errand;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.parties.merchant.Merchant;
import dev.baton.parties.merchant.Merchants;
import dev.baton.platform.support.BusinessZone;
import dev.baton.shop.Stock;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Keeps a takeaway order within its shop's hours, and its portions on the right day. */
@Component
record MealBookings(Merchants merchants, Stock stock, BusinessZone zone) {

    void follow(Step<?> step, Errand before, Errand after) {
        if (!after.consignment().isFromAMenu()) {
            return;
        }
        Instant appointment = after.consignment().appointmentAt();
        if (after.status() == OrderStatus.CANCELLED) {
            stock.giveBack(after.no());
        } else if (appointment != null
                && !appointment.equals(before.consignment().appointmentAt())
                && after.status() != OrderStatus.PICKED) {
            Merchant merchant = merchants.get(requireNonNull(after.order().merchantId()));
            // A dispatcher may have agreed another time with the shop.
            if (after.order().customer().equals(step.actor())) {
                merchant.requireOpenAt(appointment, zone);
            }
            stock.move(after.no(), merchant, appointment);
        }
    }
}
