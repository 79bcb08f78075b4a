package dev.baton.ride.fare;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Editable;
import dev.baton.core.Fen;
import java.util.List;

/** What a ride costs. Each ride keeps the tariff under which it was ordered. */
public record Tariff(
        Fen baseFeeFen,
        int includedMeters,
        Fen perKmFen,
        int commissionBps,
        @JsonUnwrapped RideTerms terms) implements Editable {
    public static final int MAX_METERS = 2_000_000;
    public static final int MAX_WAIT_SECONDS = 86_400;

    /** A started kilometre and a started minute count whole. */
    public Fare fare(Trip trip) {
        return new Fare(List.of(
                new Fare.Line(
                        Fare.Kind.BASE,
                        terms.bandAt(trip.start())
                                .map(band -> Fen.of(band.baseFeeFen()))
                                .orElse(baseFeeFen)),
                new Fare.Line(Fare.Kind.DISTANCE, perKmFen.times(started(trip.meters() - includedMeters, 1000))),
                new Fare.Line(
                        Fare.Kind.WAITING,
                        terms.perWaitMinuteFen()
                                .times(started(trip.waited().toSeconds() - terms.freeWaitSeconds(), 60))),
                new Fare.Line(Fare.Kind.EXTRAS, trip.extras())));
    }

    private static int started(long amount, int unit) {
        return Math.toIntExact((Math.max(0, amount) + unit - 1) / unit);
    }
}
