package dev.baton.order.change;

import dev.baton.notification.feed.Notice;
import dev.baton.order.Step;
import dev.baton.order.WholeOrder;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a rule has decided.
 *
 * @param outcome names the step's event, as {@code delivered} does in {@code errand.delivered}. Null if the step leaves
 *     no event.
 * @param after the errand or the ride as the step leaves it
 */
public record Change<T extends WholeOrder>(
        Step<?> step, @Nullable String outcome, T after, List<MoneyMove> money, List<Notice> notices) {

    public static <T extends WholeOrder> Change<T> of(Step<?> step, String outcome, T after) {
        return new Change<>(step, outcome, after, List.of(), List.of());
    }

    public static <T extends WholeOrder> Change<T> withoutEvent(Step<?> step, T after) {
        return new Change<>(step, null, after, List.of(), List.of());
    }

    public Change<T> leaving(T other) {
        return new Change<>(step, outcome, other, money, notices);
    }

    public Change<T> moving(MoneyMove move) {
        return new Change<>(
                step,
                outcome,
                after,
                Stream.concat(money.stream(), Stream.of(move)).toList(),
                notices);
    }

    public Change<T> telling(Notice... more) {
        return telling(List.of(more));
    }

    public Change<T> telling(List<Notice> more) {
        return new Change<>(
                step,
                outcome,
                after,
                money,
                Stream.concat(notices.stream(), more.stream()).toList());
    }
}
