package dev.baton.platform.support;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The requested page of a list: a cursor and a page size. */
public record Paging(@Nullable String after, int limit) {

    public static final int DEFAULT_LIMIT = 50;
    public static final int MAX_LIMIT = 200;

    /** Reads {@code ?after=} and {@code ?limit=}. */
    public static Paging of(@Nullable String typedAfter, @Nullable String typedLimit) {
        String after = TypedInput.tidy(requireNonNullElse(typedAfter, ""));
        if (!TypedInput.isText(after)) {
            throw badCursor();
        }
        String digits = TypedInput.tidy(requireNonNullElse(typedLimit, ""));
        int limit = digits.isEmpty() ? DEFAULT_LIMIT : digits.matches("[0-9]{1,3}") ? Integer.parseInt(digits) : 0;
        if (limit < 1 || limit > MAX_LIMIT) {
            throw Refusal.invalid("limit", "须为 1 至 %s 的整数", "must be a whole number from 1 to %s", MAX_LIMIT);
        }
        return new Paging(after.isEmpty() ? null : after, limit);
    }

    /** The cursor of a list that is sorted by name. */
    public String afterName() {
        return requireNonNullElse(after, "");
    }

    /** The cursor of a list that runs oldest first. */
    public long afterNumber() {
        return number(0);
    }

    /** The cursor of a list that runs newest first. */
    public long beforeNumber() {
        return number(Long.MAX_VALUE);
    }

    /** One row more than the page holds, to learn whether another page follows. */
    public int rowsToFetch() {
        return limit + 1;
    }

    public <T> Page<T> page(List<T> fetched, Function<T, Object> cursor) {
        if (fetched.size() <= limit) {
            return Page.whole(fetched);
        }
        return new Page<>(
                fetched.subList(0, limit), cursor.apply(fetched.get(limit - 1)).toString());
    }

    public static Refusal badCursor() {
        return Refusal.invalid("after", "须为上一页返回的 next", "must be the 'next' of an earlier page");
    }

    private long number(long atStart) {
        try {
            return after == null ? atStart : Long.parseLong(after);
        } catch (NumberFormatException notOurs) {
            throw badCursor();
        }
    }
}
