package dev.baton.wechat.miniprogram;

import dev.baton.core.Caller;
import dev.baton.core.OrderNo;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.support.BackgroundJob;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/**
 * Tells online riders of new orders in their campus's pool. It runs on a schedule, so that placing an order does no
 * extra work.
 */
@Service
public class PoolReminders {

    private static final Duration AT_MOST_EVERY = Duration.ofMinutes(10);
    private static final int MOST_AT_ONCE = 100;

    private record Reminder(Caller rider, OrderNo newest) {}

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final TemplateMessages messages;
    private final MiniProgramAccount account;
    private final Clock clock;

    PoolReminders(
            Jdbc jdbc, Transactions transactions, TemplateMessages messages, MiniProgramAccount account, Clock clock) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.messages = messages;
        this.account = account;
        this.clock = clock;
    }

    @Scheduled(cron = "${baton.wechat.pool-cron:*/30 * * * * *}")
    public void remind() {
        if (News.POOL_ORDERS.isConfigured(account)) {
            Instant now = clock.instant();
            BackgroundJob.runAndLogFailure(() -> transactions.run(() -> {
                List<Reminder> due = takeDue(now);
                due.forEach(each -> messages.post(
                        each.rider(),
                        News.POOL_ORDERS,
                        each.newest(),
                        each.newest() + "/" + each.rider().subject()));
                return due;
            }));
        }
    }

    private List<Reminder> takeDue(Instant now) {
        return jdbc.sql("""
        with due as (
            select openid, newest.order_no from wechat_link link join courier on role = 'COURIER' and courier.id = subject,
                lateral (select order_no from listing where campus_id = courier.campus_id and stage = 'POOL'
                    and listed_at > coalesce(pool_told_at, '-infinity') order by position desc limit 1) newest
            where online and kind = 'RIDER' and approved and enabled and takes_online_orders and not account_blocked
                and coalesce(pool_told_at <= ?, true)
            order by pool_told_at nulls first limit ? for no key update of link skip locked)
        update wechat_link set pool_told_at = ? from due where role = 'COURIER' and wechat_link.openid = due.openid
        returning subject, order_no""")
                .params(now.minus(AT_MOST_EVERY), MOST_AT_ONCE, now)
                .list((row, n) -> new Reminder(Caller.courier(Rows.id(row, "subject")), Rows.orderNo(row)));
    }
}
