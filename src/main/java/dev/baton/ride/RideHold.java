package dev.baton.ride;

import dev.baton.money.settlement.EarningsHold;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import java.time.Duration;
import org.springframework.stereotype.Component;

@Component
class RideHold implements EarningsHold {

    private final Rides rides;

    RideHold(Rides rides) {
        this.rides = rides;
    }

    @Override
    public OrderKind kind() {
        return OrderKind.RIDE;
    }

    @Override
    public Duration holdOf(Order order) {
        return Duration.ofSeconds(rides.get(order.no()).terms().holdEarningsSeconds());
    }
}
