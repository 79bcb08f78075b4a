package dev.baton.sample;

import static dev.baton.sample.client.Client.json;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.BackgroundJob;
import dev.baton.sample.client.Cashier;
import dev.baton.sample.client.Reply;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Profile;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Stands in for an operator's payment service. It takes any payment, and answers for the people of the sample's page
 * and for any shop.
 */
@Component
@Profile("sample")
record SampleCashier(Sample sample, Jdbc jdbc) {

    /** The transaction's id makes a second payment a duplicate. */
    Reply pay(OrderNo no, @Nullable String chargeNo, long amountFen) {
        Cashier cashier = sample.operator().cashier();
        return chargeNo == null
                ? cashier.paid(no.value(), "TX-" + no, amountFen)
                : cashier.paidCharge(no.value(), chargeNo, amountFen);
    }

    /** A real cashier would get these as webhooks. The drill's are left alone, since it answers them itself. */
    @Scheduled(fixedDelay = 2_000)
    void answerRequests() {
        BackgroundJob.runAndLogFailure(() -> {
            jdbc.sql("""
    select refund_no from refund join payment using (transaction_id) join orders on orders.order_no = known_order_no
    where refund.status = 'PENDING' and customer_id = ?""", SamplePeople.STUDENT)
                    .list(String.class)
                    .forEach(no -> sample.operator().cashier().report("refund.succeeded", json("refundNo", no)));
            jdbc.sql(
                            "select withdrawal_no from withdrawal where status = 'PENDING' and (wallet = any (?) or wallet like 'MERCHANT:%')",
                            SamplePeople.PHONES.values().stream()
                                    .map(Caller::value)
                                    .toList())
                    .list(String.class)
                    .forEach(no -> sample.operator().cashier().report("payout.succeeded", json("withdrawalNo", no)));
        });
    }
}
