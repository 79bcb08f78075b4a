package dev.baton.wechat.pay;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** The first and last day that a bill covers. */
record BillDays(LocalDate first, LocalDate last) {
    /** A bill from the merchant console may cover several days, and skip a quiet weekend. */
    private static final int LONGEST_GAP = 3;

    /**
     * Infers the days of a bill uploaded without a date. A day with a single row, or with under a twentieth of the
     * busiest day's rows, does not widen the range, because all other payments of that day would then count as missing.
     */
    static Optional<BillDays> of(SortedMap<LocalDate, Integer> rowsByDay) {
        List<Map.Entry<LocalDate, Integer>> days = rowsByDay.entrySet().stream()
                .filter(day -> day.getKey().getYear() / 100 == 20)
                .toList();
        return days.stream().max(Map.Entry.comparingByValue()).map(busiest -> {
            int enough = Math.min(busiest.getValue(), Math.max(2, busiest.getValue() / 20));
            Set<LocalDate> busy = days.stream()
                    .filter(day -> day.getValue() >= enough)
                    .map(Map.Entry::getKey)
                    .collect(Collectors.toSet());
            return new BillDays(edge(busy, busiest.getKey(), -1), edge(busy, busiest.getKey(), 1));
        });
    }

    /** The furthest busy day in this direction that no long gap cuts off. */
    private static LocalDate edge(Set<LocalDate> busy, LocalDate from, int direction) {
        LocalDate edge = from;
        for (LocalDate day = from;
                Math.abs(ChronoUnit.DAYS.between(edge, day)) <= LONGEST_GAP;
                day = day.plusDays(direction)) {
            edge = busy.contains(day) ? day : edge;
        }
        return edge;
    }

    boolean include(LocalDate day) {
        return !day.isBefore(first) && !day.isAfter(last);
    }
}
