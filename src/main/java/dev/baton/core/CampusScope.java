package dev.baton.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The campuses that a dispatcher works on. An empty list means all. Anything without a campus, such as a ride, is in
 * every scope, so that some dispatcher always sees it.
 */
public record CampusScope(List<Id> campusIds) {
    public static final CampusScope ALL = new CampusScope(List.of());

    /** An SQL condition on this expression for a campus id, to be bound to {@link #limit}. */
    public static String covering(String campusId) {
        return "coalesce(" + campusId + " = any (?), true)";
    }

    /** Null if there is no limit, which leaves the condition out of a filter. */
    public @Nullable List<Id> limit() {
        return isLimited() ? campusIds : null;
    }

    public boolean isLimited() {
        return !campusIds.isEmpty();
    }

    public boolean covers(@Nullable Id campusId) {
        return campusId == null || !isLimited() || campusIds.contains(campusId);
    }
}
