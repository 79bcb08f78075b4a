package dev.baton.money.bill;

import dev.baton.money.ledger.Provider;
import dev.baton.platform.database.Jdbc;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Repository;

/** Compares a provider's bill with the payment and refund tables. */
@Repository
record Comparison(Jdbc jdbc) {
    private static final String PAYMENTS =
            "select transaction_id as number, order_no, amount_fen, provider, paid_at as at, true as moved from payment";
    private static final String REFUNDS = """
            select refund_no as number, order_no, refund.amount_fen, provider, coalesce(accepted_at, created_at) as at,
                   status = 'SUCCEEDED' as moved
            from refund join payment using (transaction_id)""";

    /**
     * Also stores the numbers on the bill, because a transaction begun just before midnight may appear in either day's
     * bill.
     */
    List<Difference> of(Bill bill, Provider provider) {
        var differences = new ArrayList<Difference>();
        for (Bill.Movement movement : bill.covers()) {
            String ours = movement == Bill.Movement.PAYMENT ? PAYMENTS : REFUNDS;
            List<Bill.Line> lines = bill.lines().stream()
                    .filter(line -> line.movement() == movement)
                    .toList();
            List<String> numbers = lines.stream().map(Bill.Line::number).toList();
            jdbc.sql("insert into billed select ?, unnest(?::text[]) on conflict do nothing", movement, numbers)
                    .update();
            differences.addAll(jdbc.sql("""
                    select case when ours.number is null then '%2$s_MISSING_HERE' else '%2$s_AMOUNT_DIFFERS' end as kind, theirs.number,
                           coalesce(ours.order_no, theirs.order_no) as order_no, ours.amount_fen as ours_fen, theirs_fen
                    from unnest(?::text[], ?::text[], ?::bigint[]) as theirs (number, order_no, theirs_fen)
                    left join (%1$s) ours using (number)
                    where ours.amount_fen is distinct from theirs_fen
                    union all
                    select '%2$s_MISSING_THERE', number, order_no, amount_fen, null from (%1$s) ours
                    where provider = ? and moved and at >= ? and at < ?
                      and not exists (select from billed where movement = ? and billed.number = ours.number)
                    order by number""".formatted(ours, movement))
                    .params(
                            numbers,
                            lines.stream().map(Bill.Line::orderNo).toList(),
                            lines.stream().map(line -> line.amount().value()).toList())
                    .params(
                            provider,
                            startOf(bill.firstDay()),
                            startOf(bill.lastDay().plusDays(1)),
                            movement)
                    .list(Difference.class));
        }
        bill.strays()
                .forEach(line -> differences.add(new Difference(
                        Difference.Kind.OUTSIDE_THE_DAY, line.number(), line.orderNo(), null, line.amount())));
        return differences;
    }

    private static Instant startOf(LocalDate day) {
        return day.atStartOfDay(Bill.ZONE).toInstant();
    }
}
