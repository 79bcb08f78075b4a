package dev.baton.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.baton.core.Actor;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.money.ledger.Account;
import dev.baton.money.settlement.Funds;
import dev.baton.money.settlement.Settlement;
import dev.baton.notification.feed.Notice;
import dev.baton.order.Order;
import dev.baton.order.OrderKind;
import dev.baton.order.OrderMessage;
import dev.baton.order.OrderState;
import dev.baton.order.OrderStatus;
import dev.baton.order.Step;
import dev.baton.order.Timetable;
import dev.baton.order.WholeOrder;
import dev.baton.order.change.Change;
import dev.baton.order.change.MoneyMove;
import dev.baton.platform.support.BusinessZone;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Orders as plain values, for the tests of rules. They need no database. */
public final class PlainOrders {
    /** Noon in China. */
    public static final Instant NOON = Instant.parse("2026-09-01T04:00:00Z");

    public static final Caller CUSTOMER = Caller.customer(new Id("student"));
    public static final Caller COURIER = Caller.courier(new Id("9003"));
    public static final Caller RIVAL = Caller.courier(new Id("9004"));
    public static final Caller MERCHANT = Caller.merchant(new Id("noodles"));
    public static final Caller DISPATCHER = new Caller(new Id("desk"), Role.DISPATCHER);

    private PlainOrders() {}

    public static Instant minute(long afterNoon) {
        return NOON.plusSeconds(60 * afterNoon);
    }

    /** It has stood in this status since noon, and is due at minute 30. */
    public static Order order(OrderKind kind, OrderStatus status, long amountFen, Caller merchant) {
        boolean untaken = status == OrderStatus.CREATED || status == OrderStatus.BOOKED || status.awaitsCourier();
        return new Order(
                new OrderNo("ORDER1"),
                kind,
                CUSTOMER.subject(),
                merchant == null ? null : merchant.subject(),
                Fen.of(amountFen),
                new OrderState(status, untaken ? null : COURIER.subject(), NOON, status.isFinal() ? null : minute(30)),
                null,
                null,
                1,
                false,
                false,
                NOON);
    }

    /** Every open status lasts 30 minutes. */
    public static Timetable timetable(OrderStatus... fromAppointment) {
        return new Timetable(
                OrderStatus.open().stream()
                        .collect(Collectors.toMap(status -> status, status -> Duration.ofMinutes(30))),
                Set.of(fromAppointment),
                new BusinessZone(ZoneId.of("Asia/Shanghai")));
    }

    /** The order is paid in full, and nothing of it is divided or refunded. */
    public static Funds funds(Order order, List<Settlement.Share> expected) {
        return new Funds(
                order,
                order.amount(),
                order.amount(),
                List.of(),
                List.of(),
                expected,
                Stream.ofNullable(order.courierId()).toList(),
                order.courierId());
    }

    public static <M extends OrderMessage> Step<M> step(WholeOrder whole, Actor by, M message, long minute) {
        return new Step<>(whole.order(), by, message, minute(minute));
    }

    public static Code refusalOf(ThrowingCallable rule) {
        Refusal refusal = catchThrowableOfType(Refusal.class, rule);
        assertThat(refusal).as("a refusal").isNotNull();
        return refusal.code();
    }

    /** Such as "CUSTOMER errand.picked". */
    public static List<String> told(List<Notice> notices) {
        return notices.stream()
                .map(notice -> notice.recipient().role() + " " + notice.type())
                .toList();
    }

    public static String division(Change<?> ending) {
        MoneyMove move = ending.money().get(0);
        return division(
                move instanceof MoneyMove.PayOut paid ? paid.settlement() : ((MoneyMove.CallOff) move).settlement());
    }

    public static String division(Settlement settlement) {
        return "refund %s, courier %s, merchant %s, platform %s"
                .formatted(
                        settlement.refund().value(),
                        settlement.changeOf(new Account.Wallet(COURIER)).value(),
                        settlement.changeOf(new Account.Wallet(MERCHANT)).value(),
                        settlement.changeOf(Account.Books.PLATFORM).value());
    }
}
