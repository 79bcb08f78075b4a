package dev.baton.money.payment;

import static dev.baton.order.OrderStatus.CREATED;
import static dev.baton.order.OrderStatus.FAILED;
import static dev.baton.support.PlainOrders.NOON;
import static dev.baton.support.PlainOrders.order;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.Fen;
import dev.baton.money.payment.charge.Charge;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PaymentPurposeTest {
    private static Payment.Purpose purposeOf(long fen, Order order) {
        return Payment.purposeOf(new Receipt("TX", Fen.of(fen), null, null), order, null);
    }

    private static Order due(OrderStatus status) {
        return order(OrderKind.ERRAND, status, 300, null);
    }

    @ParameterizedTest
    @CsvSource({
        "CREATED, 300, DUE",
        "AWAIT_PAYMENT, 300, DUE",
        "CREATED, 299, WRONG_AMOUNT",
        "CREATED, 301, WRONG_AMOUNT",
        "PAID, 300, SURPLUS",
        "CANCELLED, 1, SURPLUS",
        "FAILED, 300, SURPLUS"
    })
    void theOrdersRowSaysWhatAPaymentIsFor(OrderStatus status, long fen, Payment.Purpose purpose) {
        assertThat(purposeOf(fen, due(status))).isEqualTo(purpose);
    }

    @Test
    void aWrittenOffFareIsStillDue() {
        assertThat(purposeOf(300, due(FAILED).owing(true))).isEqualTo(Payment.Purpose.DUE);
    }

    @Test
    void theRightAmountWaitsForAnOperatorsStep() {
        assertThat(purposeOf(300, due(CREATED).waitingAt("Task_Check"))).isEqualTo(Payment.Purpose.WAITING);
    }

    @Test
    void moneyForNoOrderIsMarkedSo() {
        assertThat(purposeOf(300, null)).isEqualTo(Payment.Purpose.NO_SUCH_ORDER);
    }

    @ParameterizedTest
    @CsvSource({
        "DUE, 200, DUE",
        "DUE, 300, WRONG_AMOUNT",
        "PAID, 200, SURPLUS",
        "VOID, 200, SURPLUS",
        ", 300, WRONG_AMOUNT"
    })
    void aPaymentThatNamesAChargeNeverPaysTheOrder(Charge.Status status, long fen, Payment.Purpose purpose) {
        Order order = due(CREATED);
        Charge tip =
                status == null ? null : new Charge("C1", order.no(), Charge.Kind.TIP, Fen.of(200), status, NOON, true);

        assertThat(Payment.purposeOf(new Receipt("TX", Fen.of(fen), "C1", null), order, tip))
                .isEqualTo(purpose);
    }
}
