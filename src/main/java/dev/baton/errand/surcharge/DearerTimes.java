package dev.baton.errand.surcharge;

import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.errand.Errand;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.engine.diagram.table.Surcharge;
import java.time.Instant;
import org.springframework.stereotype.Component;

/** Keeps a customer from ordering for a cheap hour and then moving the order to one with a surcharge. */
@Component
public class DearerTimes {

    private final SurchargeTables tables;
    private final Campuses campuses;

    DearerTimes(SurchargeTables tables, Campuses campuses) {
        this.tables = tables;
        this.campuses = campuses;
    }

    /** Both times are priced by today's table and weather, so that only the move itself counts. */
    public void refuseMove(Errand errand, Instant to) {
        tables.inForce().get().ifPresent(table -> {
            String condition = campuses.named(errand.consignment().campusId()).condition();
            Fen then = Surcharge.total(table.surchargesFor(errand.factsAt(to, condition)));
            Fen now = Surcharge.total(table.surchargesFor(errand.factsAt(errand.wantedAt(), condition)));
            if (then.value()
                    > Math.max(
                            now.value(),
                            Surcharge.total(errand.price().surcharges()).value())) {
                throw Code.PRICE_CHANGED.because(
                        "该时间须另外加价，请换一个时间，或取消后重新下单",
                        "That time has a higher surcharge. Choose another, or cancel and order again");
            }
        });
    }
}
