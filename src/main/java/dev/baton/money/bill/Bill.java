package dev.baton.money.bill;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.baton.core.Fen;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;

/**
 * What a provider says it has taken in and paid back.
 *
 * @param covers a bill may be of payments alone, or of refunds alone
 * @param rows as the provider counts them, with those that moved no money
 * @param strays those of the lines that are dated outside its days
 */
@JsonPropertyOrder(alphabetic = true)
public record Bill(
        LocalDate firstDay,
        LocalDate lastDay,
        List<Movement> covers,
        int rows,
        List<Line> lines,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Line> strays) {

    /** Bills are cut at midnight in Beijing, whatever the operator's zone is. */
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
