package dev.baton.money.bill;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.baton.core.Fen;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;

/**
 * A provider's statement of the payments it received and the refunds it paid.
 *
 * @param covers the kinds of movement it lists; a bill may have only payments or only refunds
 * @param rows the provider's row count, including rows that moved no money
 * @param strays the lines that are dated outside {@code firstDay} to {@code lastDay}
 */
@JsonPropertyOrder(alphabetic = true)
public record Bill(
        LocalDate firstDay,
        LocalDate lastDay,
        List<Movement> covers,
        int rows,
        List<Line> lines,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Line> strays) {

    /** A bill's day ends at midnight Beijing time, whatever the operator's time zone. */
    public static final ZoneId ZONE = ZoneId.of("Asia/Shanghai");

    public enum Movement {
        PAYMENT,
        REFUND
    }

    /** {@code number} is a payment's transaction id or a refund's number. */
    @JsonPropertyOrder(alphabetic = true)
    public record Line(Movement movement, String number, String orderNo, Fen amount) {}

    public static Bill empty(LocalDate day) {
        return new Bill(day, day, List.of(Movement.values()), 0, List.of(), List.of());
    }
}
