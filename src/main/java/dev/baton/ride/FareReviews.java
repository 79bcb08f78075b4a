package dev.baton.ride;

import dev.baton.core.OrderNo;
import dev.baton.core.Sentence;
import dev.baton.order.OrderStatus;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.ride.fare.RideTerms;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Decides whether a person must look at a fare, and tells them what to look at. */
@Service
public class FareReviews {

    private final Rides rides;
    private final Tracks tracks;

    FareReviews(Rides rides, Tracks tracks) {
        this.rides = rides;
        this.tracks = tracks;
    }

    boolean doubts(Ride ride, Ride.Bill bill) {
        RideTerms terms = ride.terms();
        boolean dear = !terms.reviewExtrasAboveFen().isZero()
                && bill.extras().value() > terms.reviewExtrasAboveFen().value();
        return dear
                || (terms.reviewAboveMeters() > 0 && bill.meters() - plausibleMeters(ride) > terms.reviewAboveMeters());
    }

    /**
     * The driver sends the track too, so it vouches for three times the straight line at most. No track vouches for
     * twice.
     */
    private int plausibleMeters(Ride ride) {
        return Math.min(3 * ride.straightMeters(), tracks.ofTrip(ride).meters().orElse(2 * ride.straightMeters()));
    }

    public boolean isInReview(OrderNo no) {
        return rides.get(no).order().status() == OrderStatus.IN_REVIEW;
    }

    Sentence describe(OrderNo no) {
        return describe(rides.get(no).billed(), tracks.measure(no));
    }

    /** The variables of the task's form in Tasklist. */
    public Map<String, Object> shownInTasklist(OrderNo no) {
        Tracks.Measures measures = tracks.measure(no);
        Sentence figures = describe(rides.get(no).billed(), measures);
        return Map.of(
                Processes.ORDER_NO,
                no.value(),
                "figuresZh",
                figures.zh(),
                "figuresEn",
                figures.en(),
                "drawing",
                measures.drawing());
    }

    private static Sentence describe(Ride.Bill bill, Tracks.Measures measures) {
        Integer tracked = measures.trackMeters();
        return new Sentence(
                        "司机填报 %s 公里，%s，直线 %s 公里；车费 %s 元，其中路桥停车费 %s 元",
                        "Typed %s km, %s, straight line %s km. The fare is %s yuan, with %s of extras")
                .with(
                        Ride.km(bill.meters()),
                        tracked == null
                                ? new Sentence("没有轨迹", "no track")
                                : new Sentence("轨迹 %s 公里", "track %s km").with(Ride.km(tracked)),
                        Ride.km(measures.straightMeters()),
                        bill.fare().total().yuan(),
                        bill.extras().yuan());
    }
}
