package dev.baton.order;

import dev.baton.core.Bilingual;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public enum OrderStatus {
    CREATED("该订单尚未支付", "This order is not paid yet"),
    PAID("该订单已支付，尚无人接单", "This order is paid and has no rider yet"),
    ACCEPTED("该订单已接单，尚未取件", "This order is accepted and not picked up yet"),
    PICKED("该订单已取件，尚未送达", "This order is picked up and not delivered yet"),
    DELIVERED("该订单已送达", "This order has already been delivered"),
    BOOKED("该订单已预约，尚未开始派单", "This order is booked and not looking for a driver yet"),
    DISPATCHING("该订单正在寻找司机", "This order is looking for a driver"),
    AWAIT_CAR("该订单已有司机，尚未开始", "This order has a driver and has not started yet"),
    IN_SERVICE("该订单正在行程中", "This order is under way"),
    IN_REVIEW("该订单的车费正在核对", "This order's fare is being checked"),
    AWAIT_PAYMENT("该订单行程已结束，等待支付", "This order is finished and awaits payment"),
    COMPLETED("该订单已完成", "This order is completed"),
    CANCELLED("该订单已取消", "This order is cancelled"),
    FAILED("该订单已因故终止", "This order has failed");

    private final Bilingual text;

    OrderStatus(String zh, String en) {
        this.text = new Bilingual(zh, en);
    }

    public Bilingual text() {
        return text;
    }

    public static List<OrderStatus> open() {
        return Stream.of(values()).filter(status -> !status.isFinal()).toList();
    }

    /** For an SQL {@code in}, such as ('PAID', 'DISPATCHING'). */
    public static String sqlList(Predicate<OrderStatus> which) {
        return Stream.of(values()).filter(which).map(Enum::name).collect(Collectors.joining("', '", "('", "')"));
    }

    /**
     * This and {@link #awaitsPayment} duplicate the diagrams, for use in SQL and for speed. {@code RulesTest} checks
     * that they match.
     */
    public boolean awaitsCourier() {
        return this == PAID || this == DISPATCHING;
    }

    /** Whether the order takes up a place in its courier's capacity. */
    public boolean occupiesCourier() {
        return this == ACCEPTED || this == PICKED || this == AWAIT_CAR || this == IN_SERVICE;
    }

    public boolean awaitsPayment() {
        return this == CREATED || this == AWAIT_PAYMENT;
    }

    public boolean isCalledOff() {
        return this == CANCELLED || this == FAILED;
    }

    public boolean isFinal() {
        return this == COMPLETED || this == CANCELLED || this == FAILED;
    }
}
