package dev.baton.desk;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.TypedInput;
import dev.baton.errand.store.ErrandTable;
import dev.baton.grab.Eligibility;
import dev.baton.grab.ServiceRange;
import dev.baton.order.Assignee;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderTable;
import dev.baton.parties.access.CampusLookup;
import dev.baton.parties.courier.Courier;
import dev.baton.parties.courier.Couriers;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.ride.store.RideTable;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/** Couriers as a dispatcher sees them: with their load, and whether they can be given work. */
@Repository
public class DeskCouriers {
    private static final String LOAD =
            "(select count(*) from assignment where courier_id = courier.id and parting is null)";

    @Schema(name = "CourierSearch")
    public record Search(
            @Nullable Boolean online,
            @Nullable Id campusId,

            @Schema(description = "An id, a phone or a part of a name") @Nullable String q,

            @Schema(description = "Leaves out whoever REASSIGN would refuse for this order, so a page can be short")
            @Nullable OrderNo forOrder) {}

    public record CourierLoad(
            @JsonUnwrapped Courier courier,
            int load,

            @Schema(description = "Online, and neither disabled, unapproved nor blocked")
            boolean available) {}

    private record Job(ServiceRange range, @Nullable Id courierId) {
        @Nullable Id campusId() {
            return range instanceof ServiceRange.OnCampus campus ? campus.campusId() : null;
        }
    }

    private final Jdbc jdbc;
    private final Eligibility eligibility;
    private final CampusLookup lookup;
    private final OrderTable orders;
    private final ErrandTable errands;
    private final RideTable rides;

    DeskCouriers(
            Jdbc jdbc,
            Eligibility eligibility,
            CampusLookup lookup,
            OrderTable orders,
            ErrandTable errands,
            RideTable rides) {
        this.jdbc = jdbc;
        this.eligibility = eligibility;
        this.lookup = lookup;
        this.orders = orders;
        this.errands = errands;
        this.rides = rides;
    }

    public Page<CourierLoad> find(CampusScope scope, Search search, Paging paging) {
        Job job = search.forOrder() == null ? null : jobOf(search.forOrder(), scope);
        Page<CourierLoad> page = jdbc.where("select *, " + LOAD + " as load from courier")
                .and("online = ?", search.online())
                .and(CampusScope.covering("campus_id"), scope.limit())
                .and("lower(campus_id) = lower(?)", search.campusId())
                .and(
                        "(id = ? or ? in (phone, split_part(phone, '-', 1)) or strpos(as_typed(name), as_typed(?)) > 0)",
                        search.q() == null ? null : TypedInput.tidy(search.q()))
                .and("kind = ?", job == null ? null : job.campusId() == null ? Courier.Kind.DRIVER : Courier.Kind.RIDER)
                .and("campus_id = ?", job == null ? null : job.campusId())
                .and("id > ?", paging.afterName())
                .then("order by id")
                .page(paging, DeskCouriers::read, each -> each.courier().id());
        return job == null
                ? page
                : page.mapAll(
                        all -> all.stream().filter(each -> mayTake(each, job)).toList());
    }

    /** Without positions, so that it changes only when someone comes, goes, takes an order or ends one. */
    public List<String> loadsOnline() {
        return jdbc.sql("select concat_ws(' ', id, enabled, approved, account_blocked, " + LOAD
                        + ") from courier where online order by id")
                .list(String.class);
    }

    private Job jobOf(OrderNo no, CampusScope scope) {
        lookup.requireWithin(scope, no.value());
        Order order = orders.get(no);
        ServiceRange range = order.kind() == OrderKind.RIDE
                ? rides.get(order.no()).range()
                : errands.get(order.no()).range();
        return new Job(range, order.courierId());
    }

    private boolean mayTake(CourierLoad each, Job job) {
        return each.load() < each.courier().capacity()
                && !each.courier().id().equals(job.courierId())
                && eligibility
                        .refusalFor(
                                each.courier(),
                                job.range(),
                                new Assignee(each.courier().id(), true, false))
                        .isEmpty();
    }

    private static CourierLoad read(ResultSet row, int n) throws SQLException {
        Courier courier = Couriers.COURIER.mapRow(row, n);
        return new CourierLoad(courier, row.getInt("load"), courier.online() && Eligibility.mayWork(courier));
    }
}
