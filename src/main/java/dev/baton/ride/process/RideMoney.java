package dev.baton.ride.process;

import dev.baton.money.settlement.FundsReader;
import dev.baton.order.OrderDecision;
import dev.baton.order.Step;
import dev.baton.order.change.Change;
import dev.baton.ride.Ride;
import dev.baton.ride.rules.RideEndings;
import dev.baton.ride.store.RideTable;
import org.springframework.stereotype.Component;

/** Loads the money facts for the rules that end a ride. */
@Component
record RideMoney(FundsReader funds, RideTable rides) {

    Change<Ride> settle(Ride ride, Step<?> step) {
        return RideEndings.settle(ride, step, funds.takingsOf(ride.order(), false));
    }

    Change<Ride> settleLate(Ride ride, Step<?> step) {
        return RideEndings.settleLate(ride, step, funds.grantedOn(ride.order()));
    }

    Change<Ride> cancel(Ride ride, Step<?> step) {
        boolean disputed = rides.openProblems(ride.no()).stream().anyMatch(RideTable.Report::byThePassenger);
        return RideEndings.cancel(ride, step, funds.of(ride.order()), disputed);
    }

    Change<Ride> fail(Ride ride, Step<OrderDecision> step) {
        return RideEndings.fail(ride, step, funds.of(ride.order()), funds.rulingIn(step.message()));
    }
}
