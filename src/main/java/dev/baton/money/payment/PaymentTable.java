package dev.baton.money.payment;

import dev.baton.core.Fen;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Repository;

@Repository
public class PaymentTable {

    private final Jdbc jdbc;
    private final RecordTable<Payment> table;

    PaymentTable(Jdbc jdbc) {
        this.jdbc = jdbc;
        this.table = jdbc.table("payment", "transaction_id", new RecordMapper<>(Payment.class));
    }

    void insert(Payment payment, Instant paidAt) {
        table.insert(payment, "paid_at", paidAt);
    }

    void classify(Payment payment) {
        jdbc.sql("update payment set purpose = ? where transaction_id = ?")
                .params(payment.purpose(), payment.transactionId())
                .queue();
    }

    /**
     * {@code reviewNo} is the business key of the review's process, and becomes the refund's number if there is one.
     */
    void openReview(Payment payment, String reviewNo) {
        jdbc.sql("update payment set review_no = ? where transaction_id = ?", reviewNo, payment.transactionId())
                .queue();
    }

    public Optional<Payment> find(String transactionId) {
        return table.find(transactionId);
    }

    public Payment underReview(String reviewNo) {
        return table.where("review_no = ?", reviewNo).single();
    }

    public List<Payment> of(OrderNo orderNo) {
        return table.where("known_order_no = ? order by id", orderNo).list();
    }

    /** The payments that paid for the order and its charges, oldest first. */
    public List<Payment> dueFor(OrderNo orderNo) {
        return of(orderNo).stream()
                .filter(payment -> payment.purpose() == Payment.Purpose.DUE)
                .toList();
    }

    public Fen unrefunded(Payment payment) {
        return jdbc.sql("select amount_fen - refunded_fen as rest from payment where transaction_id = ?")
                .param(payment.transactionId())
                .single(Fen.class);
    }

    public Fen undecidedOf(OrderNo orderNo) {
        return jdbc.sql("""
                        select sum(amount_fen) as fen from payment
                        where known_order_no = ? and purpose in ('WRONG_AMOUNT', 'WAITING') and refunded_fen = 0
                            and not exists (select from ledger_entry where kind = 'KEPT' and reference = review_no)""", orderNo).single(Fen.class);
    }
}
