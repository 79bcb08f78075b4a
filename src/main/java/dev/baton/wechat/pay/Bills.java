package dev.baton.wechat.pay;

import com.wechat.pay.java.service.billdownload.DigestBillEntity;
import com.wechat.pay.java.service.billdownload.model.GetTradeBillRequest;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.money.bill.Bill;
import dev.baton.money.bill.Reconciliations;
import dev.baton.money.ledger.Provider;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.idempotency.RequestKey;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.platform.outbox.RetryLater;
import dev.baton.platform.outbox.Subscription;
import dev.baton.platform.spreadsheet.Upload;
import dev.baton.platform.support.BackgroundJob;
import dev.baton.wechat.WechatOutage;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.core.io.ByteArrayResource;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Reconciles trade bills, fetched from WeChat each morning or uploaded by an admin. */
@Service
public class Bills {
    private static final LocalTime READY_AT = LocalTime.of(10, 0);
    private static final int DAYS_KEPT_BY_WECHAT = 90;
    private static final int MAX_BYTES = 32 << 20;
    /** After this long the fetch fails and becomes a dead letter, which staff see. */
    private static final Duration KEEP_TRYING_FOR = Duration.ofHours(6);

    record Fetch(LocalDate day, Instant since) {
        static final String TYPE = "wechat.bill";
    }

    private final WechatPay wechat;
    private final Reconciliations reconciliations;
    private final Transactions transactions;
    private final Jdbc jdbc;
    private final OutboundCalls calls;
    private final Clock clock;

    Bills(
            WechatPay wechat,
            Reconciliations reconciliations,
            Transactions transactions,
            Jdbc jdbc,
            OutboundCalls calls,
            Clock clock) {
        this.wechat = wechat;
        this.reconciliations = reconciliations;
        this.transactions = transactions;
        this.jdbc = jdbc;
        this.calls = calls;
        this.clock = clock;
    }

    /**
     * If WeChat Pay is not configured, the bill is assumed to be for the cashier's account and is compared with the
     * cashier's payments.
     */
    public Reconciliations.Reconciled upload(
            RequestKey key, Upload file, @Nullable LocalDate day, @Nullable String sha1) {
        if (sha1 != null && !TypedInput.same(sha1, file.sha1Hex())) {
            throw Refusal.invalid(
                    "file", "与 sha1 不符：文件不完整或已被改动", "does not match sha1: it is cut short or was changed");
        }
        return reconciliations.run(
                key,
                new TradeBill(file.text(), wechat.account().merchantId()).uploadedFor(day),
                wechat.isOn() ? Provider.WECHAT : Provider.CASHIER);
    }

    public Reconciliations.Reconciled fetch(RequestKey key, LocalDate day) {
        wechat.keys();
        LocalDate latest = latestDay();
        if (day.isAfter(latest) || day.isBefore(latest.minusDays(DAYS_KEPT_BY_WECHAT))) {
            throw Refusal.invalid(
                    "date", "须在 %s 及其之前 %s 天之内", "must be %s or within %s days before it", latest, DAYS_KEPT_BY_WECHAT);
        }
        try {
            return reconciliations.run(key, download(day), Provider.WECHAT);
        } catch (RetryLater noBill) {
            throw WechatOutage.refusal(noBill);
        }
    }

    /**
     * Queues a fetch for each day whose bill is due, including days missed while Baton was down. Only the node that
     * inserts the day's row queues it.
     */
    @Scheduled(cron = "${baton.wechat.pay.bill-cron:0 */5 * * * *}")
    public void scheduleDueBills() {
        if (wechat.isOn()) {
            LocalDate latest = latestDay();
            BackgroundJob.runAndLogFailure(() -> transactions.run(() -> {
                List<LocalDate> days = jdbc.sql("""
                        insert into bill_day
                        select generate_series(greatest(coalesce(max(day) + 1, ?), ?), ?::date, '1 day') from bill_day
                        on conflict do nothing returning day""")
                        .params(latest, latest.minusDays(DAYS_KEPT_BY_WECHAT), latest)
                        .list(LocalDate.class);
                days.forEach(
                        day -> calls.make(Fetch.TYPE, day.toString(), new Fetch(day, clock.instant()), Duration.ZERO));
                return days;
            }));
        }
    }

    @Bean
    Subscription<Fetch> fetchBills() {
        return new Subscription<>(Fetch.TYPE, Fetch.class, fetch -> {
            try {
                reconciliations.run(download(fetch.day()), Provider.WECHAT);
            } catch (RetryLater noBill) {
                throw fetch.since().plus(KEEP_TRYING_FOR).isAfter(clock.instant())
                        ? noBill
                        : new IllegalStateException("No bill for " + fetch.day(), noBill);
            }
        });
    }

    private LocalDate latestDay() {
        var now = clock.instant().atZone(Bill.ZONE);
        return now.toLocalDate().minusDays(now.toLocalTime().isBefore(READY_AT) ? 2 : 1);
    }

    /**
     * WeChat has no bill for a day without transactions. That counts as an empty bill, so Baton should have no payments
     * that day either.
     */
    private Bill download(LocalDate day) {
        var request = new GetTradeBillRequest();
        request.setBillDate(day.toString());
        return wechat.find(sdk -> verified(sdk.bills().getTradeBill(request)))
                .map(file -> new TradeBill(
                                new Upload(new ByteArrayResource(file), null).text(),
                                wechat.account().merchantId())
                        .fetchedFor(day))
                .orElseGet(() -> Bill.empty(day));
    }

    private static byte[] verified(DigestBillEntity bill) {
        try (InputStream stream = bill.getInputStream()) {
            byte[] file = stream.readNBytes(MAX_BYTES);
            if (file.length == MAX_BYTES) {
                throw Code.TOO_LARGE.because("账单不能超过 32 MB", "A bill must not exceed 32 MB");
            }
            if (!bill.verifyHash()) {
                throw new RetryLater("The bill is cut short or changed: it does not match its hash");
            }
            return file;
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
