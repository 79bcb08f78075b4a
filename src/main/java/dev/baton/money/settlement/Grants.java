package dev.baton.money.settlement;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Actor;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Code;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.order.Order;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * Keeps grants within their limits. A grant is what an order pays out beyond its own money, whoever is made liable: a
 * wallet may be empty, and then the platform has paid. Writers hold the order's lock.
 */
@Repository
public class Grants {
    private static final Duration A_DAY = Duration.ofDays(1);
    private static final Duration A_MONTH = Duration.ofDays(30);

    /** {@code dailyLimit} holds for each {@code period}, and is null for an admin. */
    private record Allowance(
            String grantor, Fen orderLimit, @Nullable Fen dailyLimit, Duration period) {}

    private record Granted(Fen grantedFen) {}

    private final Jdbc jdbc;
    private final GrantLimits limits;
    private final StaffLog log;
    private final Clock clock;

    Grants(Jdbc jdbc, GrantLimits limits, StaffLog log, Clock clock) {
        this.jdbc = jdbc;
        this.limits = limits;
        this.log = log;
        this.clock = clock;
    }

    /** Records the grant, or refuses it. */
    void make(Actor by, Order order, Fen amount) {
        if (amount.isZero()) {
            return;
        }
        Allowance allowance = lockAllowanceOf(by, order);
        Fen before = grantedOn(order);
        objection(allowance, before, amount).ifPresent(Refusal::raise);
        jdbc.sql(
                        "insert into money_grant (order_no, grantor, amount_fen, order_limit_fen, daily_limit_fen, at) values (?, ?, ?, ?, ?, ?)")
                .params(
                        order.no(),
                        allowance.grantor(),
                        amount,
                        allowance.orderLimit(),
                        allowance.dailyLimit(),
                        clock.instant())
                .queue();
        log.record(
                by,
                StaffAction.of(StaffAction.Kind.GRANT, "GRANT", order.no())
                        .worth(amount)
                        .changing(new Granted(before), new Granted(before.plus(amount))));
    }

    /** Whether {@link #make} will take this amount. The answer holds until the transaction ends. */
    public boolean admits(Actor by, Order order, Fen amount) {
        lockAllowanceOf(by, order);
        return objection(by, order, amount).isEmpty();
    }

    Optional<Refusal> objection(Actor by, Order order, Fen amount) {
        return amount.isZero() ? Optional.empty() : objection(allowanceOf(by, order), grantedOn(order), amount);
    }

    private Optional<Refusal> objection(Allowance allowance, Fen before, Fen amount) {
        Fen total = before.plus(amount);
        Fen dailyLimit = allowance.dailyLimit();
        if (total.exceeds(allowance.orderLimit())) {
            var excess = new Bilingual(
                            "该订单将在顾客所付之外共支出 %s 元，上限是 %s 元",
                            "This order would pay out %s yuan beyond what was paid for it, and the limit is %s")
                    .with(total.yuan(), allowance.orderLimit().yuan());
            return Optional.of(dailyLimit == null ? Code.GRANT_TOO_LARGE.because(excess) : forAnAdmin(excess));
        }
        if (dailyLimit == null) {
            return Optional.empty();
        }
        Fen left = dailyLimit.beyond(sum(
                "grantor = ? and at > ?", allowance.grantor(), clock.instant().minus(allowance.period())));
        return amount.exceeds(left)
                ? Optional.of(forAnAdmin(new Bilingual(
                                "需额外支出 %s 元，而您 24 小时内的额度只剩 %s 元",
                                "This needs %s yuan beyond what was paid, and %s is left of your limit for 24 hours")
                        .with(amount.yuan(), left.yuan())))
                : Optional.empty();
    }

    private static Refusal forAnAdmin(Bilingual why) {
        return Code.ABOVE_YOUR_LIMIT.because("%s。请在调度台转交管理员", "%s. Refer it to an admin on the desk", why);
    }

    /** Two grants on different orders must not both take the last of a day's limit. */
    private Allowance lockAllowanceOf(Actor by, Order order) {
        Allowance allowance = allowanceOf(by, order);
        jdbc.lock("grants of " + allowance.grantor());
        return allowance;
    }

    /**
     * What Baton pays a merchant by itself has a dispatcher's limits, counted for that merchant over a month. Otherwise
     * a shop could order its own meals when no rider is out, and be both refunded and paid.
     */
    private Allowance allowanceOf(Actor by, Order order) {
        if (by instanceof Caller admin && admin.role() == Role.ADMIN) {
            return new Allowance(admin.value(), Fen.of(limits.maxGrantFen()), null, A_DAY);
        }
        Caller grantor =
                by instanceof Caller dispatcher ? dispatcher : Caller.merchant(requireNonNull(order.merchantId()));
        return new Allowance(
                grantor.value(),
                Fen.of(Math.min(limits.grantLimitFen(), limits.maxGrantFen())),
                Fen.of(limits.dailyGrantLimitFen()),
                by instanceof Caller ? A_DAY : A_MONTH);
    }

    private Fen grantedOn(Order order) {
        return sum("order_no = ?", order.no());
    }

    private Fen sum(String condition, Object... values) {
        return jdbc.sql("select sum(amount_fen) as fen from money_grant where " + condition, values)
                .single(Fen.class);
    }
}
