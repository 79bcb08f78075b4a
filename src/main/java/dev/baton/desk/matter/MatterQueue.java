package dev.baton.desk.matter;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.CampusChoice;
import dev.baton.core.CampusScope;
import dev.baton.core.Id;
import dev.baton.core.TypedInput;
import dev.baton.desk.matter.OpenMatters.Matter;
import dev.baton.parties.access.CampusLookup;
import dev.baton.parties.campus.Campuses;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Selects from what needs a person, counts it by kind, and hands it out in pages. */
@Service
public class MatterQueue {
    private static final int PAGE = 100;

    @Schema(name = "MatterSelection")
    public record Selection(
            @Nullable Id kind,
            @Nullable Id campusId,
            @Schema(description = "From 1") @Nullable Integer page) {}

    public record CampusMatter(
            @JsonUnwrapped Matter matter,
            @Nullable Id campusId,
            @Nullable String campusName,
            OrderBriefs.@Nullable OrderBrief order) {}

    public record KindCount(String kind, long count) {}

    /** {@code kinds} and {@code urgent} count all of the campus's matters, whichever kind is chosen. */
    public record Matters(
            List<CampusMatter> items,
            boolean more,
            int page,
            List<KindCount> kinds,
            long urgent,

            @Schema(description = "When the newest urgent matter arose") @Nullable Instant lastUrgentAt) {}

    private final OpenMatters matters;
    private final CampusLookup lookup;
    private final Campuses campuses;
    private final TaskMatters tasks;
    private final OrderBriefs briefs;

    MatterQueue(OpenMatters matters, CampusLookup lookup, Campuses campuses, TaskMatters tasks, OrderBriefs briefs) {
        this.matters = matters;
        this.lookup = lookup;
        this.campuses = campuses;
        this.tasks = tasks;
        this.briefs = briefs;
    }

    public Matters of(CampusScope scope, Selection selection) {
        var choice = new CampusChoice(scope, selection.campusId());
        List<CampusMatter> all = withCampuses(matters.all(choice).stream()
                        .sorted(MatterRanks.MOST_URGENT_FIRST)
                        .toList())
                // A printer has no campus. It has been filtered already, by the campuses that its shop serves.
                .filter(each ->
                        choice.covers(each.campusId()) || each.matter().kind().equals(PrinterMatters.KIND))
                .toList();
        List<KindCount> kinds = all.stream()
                .collect(Collectors.groupingBy(each -> each.matter().kind(), LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(kind -> new KindCount(kind.getKey(), kind.getValue()))
                .toList();
        List<CampusMatter> chosen = all.stream()
                .filter(each -> matches(selection.kind(), each.matter().kind()))
                .toList();
        List<Matter> urgent = all.stream()
                .map(CampusMatter::matter)
                .filter(MatterRanks::isUrgent)
                .toList();
        // If colleagues have emptied the requested page, the last page is shown instead.
        int page = Math.max(1, Math.min(requireNonNullElse(selection.page(), 1), (chosen.size() + PAGE - 1) / PAGE));
        return new Matters(
                chosen.stream()
                        .skip((page - 1L) * PAGE)
                        .limit(PAGE)
                        .map(this::inFull)
                        .toList(),
                chosen.size() > page * PAGE,
                page,
                kinds,
                urgent.size(),
                urgent.stream()
                        .map(Matter::since)
                        .max(Comparator.naturalOrder())
                        .orElse(null));
    }

    public CampusMatter ofTask(String taskId) {
        return withCampuses(List.of(tasks.ofTask(taskId)))
                .map(this::inFull)
                .findAny()
                .orElseThrow();
    }

    private CampusMatter inFull(CampusMatter brief) {
        Matter matter = tasks.inFull(brief.matter());
        return new CampusMatter(
                matter,
                brief.campusId(),
                brief.campusName(),
                matter.orderNo() == null ? null : briefs.of(matter.orderNo()));
    }

    private Stream<CampusMatter> withCampuses(List<Matter> all) {
        Map<String, Id> ids = lookup.campusesOf(all.stream().map(Matter::label).toList());
        Map<Id, String> names = ids.values().stream()
                .distinct()
                .collect(Collectors.toMap(id -> id, id -> campuses.named(id).name()));
        return all.stream()
                .map(matter ->
                        new CampusMatter(matter, ids.get(matter.label()), names.get(ids.get(matter.label())), null));
    }

    private static boolean matches(@Nullable Id wanted, @Nullable Object actual) {
        return wanted == null || (actual != null && TypedInput.same(wanted.value(), actual.toString()));
    }
}
