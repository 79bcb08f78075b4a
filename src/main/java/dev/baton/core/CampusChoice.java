package dev.baton.core;

import org.jspecify.annotations.Nullable;

/** What a list is to show: all of a dispatcher's scope, or the one campus in it that they have picked. */
public record CampusChoice(CampusScope scope, @Nullable Id picked) {
    public static final CampusChoice ALL = new CampusChoice(CampusScope.ALL, null);

    public boolean covers(@Nullable Id campusId) {
        return scope.covers(campusId)
                && (picked == null || (campusId != null && TypedInput.same(picked.value(), campusId.value())));
    }
}
