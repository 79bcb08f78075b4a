package dev.baton.ride.view;

import dev.baton.core.Bilingual;
import dev.baton.core.OrderNo;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.ride.Ride;
import dev.baton.ride.Tracks;
import dev.baton.ride.store.RideTable;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Tells the dispatcher who reviews a fare what to look at. */
@Service
public class FareReviews {

    private final RideTable rides;
    private final Tracks tracks;

    FareReviews(RideTable rides, Tracks tracks) {
        this.rides = rides;
        this.tracks = tracks;
    }

    public Bilingual describe(OrderNo no) {
        return describe(rides.get(no).billed(), tracks.measure(no));
    }

    /** The variables of the task's form in Tasklist. */
    public Map<String, Object> shownInTasklist(OrderNo no) {
        Tracks.Measures measures = tracks.measure(no);
        Bilingual figures = describe(rides.get(no).billed(), measures);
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

    private static Bilingual describe(Ride.Bill bill, Tracks.Measures measures) {
        Integer tracked = measures.trackMeters();
        return new Bilingual(
                        "司机填报 %s 公里，%s，直线 %s 公里；车费 %s 元，其中路桥停车费 %s 元",
                        "Typed %s km, %s, straight line %s km. The fare is %s yuan, with %s of extras")
                .with(
                        Ride.km(bill.meters()),
                        tracked == null
                                ? new Bilingual("没有轨迹", "no track")
                                : new Bilingual("轨迹 %s 公里", "track %s km").with(Ride.km(tracked)),
                        Ride.km(measures.straightMeters()),
                        bill.fare().total().yuan(),
                        bill.extras().yuan());
    }
}
