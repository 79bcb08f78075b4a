package dev.baton.platform.support;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. {@code next} is the cursor for the following page, or null on the last. */
public record Page<T>(List<T> items, @Nullable String next) {

    /** For a list that is short enough to need no paging. */
    public static <T> Page<T> whole(List<T> items) {
        return new Page<>(items, null);
    }

    public <R> Page<R> map(Function<T, R> mapper) {
        return mapAll(all -> all.stream().map(mapper).toList());
    }

    /** For a mapping that reads something for all the items in one query. */
    public <R> Page<R> mapAll(Function<List<T>, List<R>> mapper) {
        return new Page<>(mapper.apply(items), next);
    }
}
