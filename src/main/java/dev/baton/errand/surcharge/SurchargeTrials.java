package dev.baton.errand.surcharge;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.TypedInput;
import dev.baton.errand.Consignment;
import dev.baton.errand.ErrandType;
import dev.baton.errand.ParcelSize;
import dev.baton.errand.store.ErrandTable;
import dev.baton.order.OrderFilter;
import dev.baton.parties.campus.Campus;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.engine.diagram.Fact;
import dev.baton.platform.engine.diagram.Facts;
import dev.baton.platform.engine.diagram.table.DecisionTable;
import dev.baton.platform.engine.diagram.table.Surcharge;
import dev.baton.platform.support.Paging;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Shows what a table would charge, before it is published. */
@Service
public class SurchargeTrials {

    private static final int RECENT = 20;
    private static final int MOST_CAMPUSES = 10_000;

    /** A fact that is left out is zero or empty, as it would be for an order without it. */
    public record SampleOrder(
            @Nullable Id campusId,
            @Nullable @Size(max = 64) String buildingId,
            @Nullable ErrandType type,
            @Nullable ParcelSize size,
            @NotNull @Min(1) @Max(Consignment.MAX_PARCELS) Integer parcelCount,
            @Nullable @Min(0) @Max(Fen.LIMIT) Long goodsFen,
            @Nullable Id merchantId,
            @Nullable Id customerId,
            @NotNull @Min(0) @Max(23) Integer hour,
            @NotNull @Min(1) @Max(7) Integer weekday,
            @Nullable @Size(max = 40) String condition) {}

    /** @param paid what the order was really charged */
    public record TriedOrder(
            OrderNo orderNo, Bilingual summary, Instant wantedAt, List<Surcharge> paid, List<Surcharge> surcharges) {}

    /**
     * @param recent the latest errands, each at its own time and in the sample's condition
     * @param unknown the ids in the table that are no campus's or building's, so that their rows never apply
     */
    public record SurchargeTrial(List<Surcharge> surcharges, List<TriedOrder> recent, List<String> unknown) {}

    private final ErrandTable errands;
    private final Campuses campuses;

    SurchargeTrials(ErrandTable errands, Campuses campuses) {
        this.campuses = campuses;
        this.errands = errands;
    }

    public SurchargeTrial of(Caller admin, String xml, SampleOrder sample) {
        DecisionTable table = SurchargeTables.checked(xml);
        String condition = text(sample.condition());
        OffsetDateTime time = Instant.EPOCH
                .atOffset(ZoneOffset.UTC)
                .with(DayOfWeek.of(sample.weekday()))
                .withHour(sample.hour());
        String building = sample.campusId() == null || sample.buildingId() == null
                ? text(sample.buildingId())
                : campuses.named(sample.campusId())
                        .requireBuilding(sample.buildingId())
                        .id();
        var facts = new Facts(
                0,
                Fen.orZero(sample.goodsFen()).value(),
                text(sample.campusId()),
                building,
                text(sample.customerId()),
                text(sample.merchantId()),
                text(sample.type()),
                requireNonNullElse(sample.size(), ParcelSize.SMALL).name(),
                sample.parcelCount(),
                time,
                0,
                condition);
        return new SurchargeTrial(
                table.surchargesFor(facts),
                errands
                        .of(admin, CampusScope.ALL, new OrderFilter(null, null), new Paging(null, RECENT))
                        .items()
                        .stream()
                        .map(errand -> new TriedOrder(
                                errand.no(),
                                errand.consignment().summary(),
                                errand.wantedAt(),
                                errand.price().surcharges(),
                                table.surchargesFor(errand.factsAt(errand.wantedAt(), condition))))
                        .toList(),
                unknownIn(table));
    }

    private List<String> unknownIn(DecisionTable table) {
        List<Campus> all = campuses.list(new Paging(null, MOST_CAMPUSES)).items();
        Set<String> campusIds =
                all.stream().map(campus -> TypedInput.fold(campus.id().value())).collect(Collectors.toSet());
        Set<String> buildingIds = all.stream()
                .flatMap(campus -> campus.buildings().stream())
                .map(each -> TypedInput.fold(each.id()))
                .collect(Collectors.toSet());
        return Stream.concat(
                        table.valuesOf(Fact.CAMPUS_ID).stream().filter(id -> !campusIds.contains(id)),
                        table.valuesOf(Fact.BUILDING_ID).stream().filter(id -> !buildingIds.contains(id)))
                .toList();
    }

    private static String text(@Nullable Object value) {
        return Objects.toString(value, "");
    }
}
