package dev.baton.wechat.pay;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BillDaysTest {
    /** Rows on each day from 1 March on, and the days that the bill is taken to cover. */
    @ParameterizedTest
    @CsvSource({
        "50,1,1",
        "1 50,2,2",
        "30 40 0 0 20,1,5",
        "2 0 0 0 0 50,6,6",
        "1 1 1,1,3",
        "1 0 0 0 0 1,1,1",
        "9 200,2,2"
    })
    void straysDoNotWidenABill(String rows, int first, int last) {
        var rowsByDay = new TreeMap<LocalDate, Integer>();
        String[] counts = rows.split(" ", -1);
        IntStream.range(0, counts.length)
                .forEach(i -> rowsByDay.put(LocalDate.of(2026, 3, i + 1), Integer.valueOf(counts[i])));
        rowsByDay.values().removeIf(count -> count == 0);

        assertThat(BillDays.of(rowsByDay))
                .contains(new BillDays(LocalDate.of(2026, 3, first), LocalDate.of(2026, 3, last)));
    }
}
