package dev.baton.wechat.pay;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;

/** The first and the last day that a bill is of. */
record BillDays(LocalDate first, LocalDate last) {
    /** The merchant console gives a bill for up to a month. */
    private static final int LONGEST = 31;

    /**
     * For a bill whose day nobody has named. A day with a single row, or under a twentieth of the busiest day's, does
     * not widen it: every other payment of that day would count as missing.
     */
    static Optional<BillDays> of(SortedMap<LocalDate, Integer> rowsByDay) {
        List<Map.Entry<LocalDate, Integer>> days = rowsByDay.entrySet().stream()
                .filter(day -> day.getKey().getYear() / 100 == 20)
                .toList();
        return days.stream().max(Map.Entry.comparingByValue()).map(busiest -> {
            int enough = Math.min(busiest.getValue(), Math.max(2, busiest.getValue() / 20));
            List<LocalDate> own = days.stream()
                    .filter(day -> day.getValue() >= enough
                            && Math.abs(ChronoUnit.DAYS.between(day.getKey(), busiest.getKey())) <= LONGEST)
                    .map(Map.Entry::getKey)
                    .toList();
            return new BillDays(own.get(0), own.get(own.size() - 1));
        });
    }

    boolean include(LocalDate day) {
        return !day.isBefore(first) && !day.isAfter(last);
    }
}
