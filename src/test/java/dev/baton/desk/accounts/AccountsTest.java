package dev.baton.desk.accounts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.platform.support.BusinessZone;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Workbooks;
import java.io.IOException;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;

class AccountsTest extends BatonTest {

    private static final List<String> FIGURES =
            List.of("paidInFen", "refundedFen", "paidOutFen", "earningsFen", "goodsFen", "platformFen");

    private final LocalDate today = baton.bean(BusinessZone.class).day(TestBaton.CLOCK.instant());
    private final String days = "?from=%s&to=%s".formatted(today, today.plusDays(2));

    private TestErrand twoDays() {
        TestErrand purchase = town.purchaseAt("COMPLETED");
        TestBaton.CLOCK.advance(Duration.ofDays(1));
        TestErrand cancelled = town.errandAt("PAID");
        cancelled.send(customer, "CANCEL").ok();
        cancelled.refundEnds("succeeded").ok();
        TestWithdrawal.of(town, rider, 1000).cashierSays("succeeded").ok();
        return purchase;
    }

    @Test
    void aCampusHasItsOrdersMoneyByDay() {
        twoDays();

        Reply accounts =
                admin.get("/accounts" + days + "&campusId=" + town.campus).ok();

        assertThat(FIGURES.stream().map(accounts::number)).containsExactly(1600L, 300L, 0L, 240L, 1000L, 60L);
        assertThat(TestOrder.texts(accounts.list("days"), "paidInFen")).containsExactly("1300", "300", "0");
    }

    @Test
    void whatIsOwedAtTheEndIsWhatTheNextPeriodStartsWith() {
        Reply before = admin.get("/accounts" + days).ok();
        twoDays();

        Reply after = admin.get("/accounts" + days).ok();

        assertThat(Stream.of("paidOutFen", "owedAtStartFen", "owedAtEndFen")
                        .map(figure -> after.number(figure) - before.number(figure)))
                .containsExactly(1000L, 0L, 240L);
        assertThat(admin.get("/accounts?from=%s&to=%<s".formatted(today.plusDays(3)))
                        .number("owedAtStartFen"))
                .isEqualTo(after.number("owedAtEndFen"));
    }

    @Test
    void theWorkbookNamesWalletsAndEntriesInTheReadersLanguage() throws IOException {
        TestErrand purchase = twoDays();
        Client reader = admin.with("Accept-Language", "en");
        String owner = "Courier 骑手 %s (%<s)".formatted(rider.id());

        assertThat(texts(Workbooks.sheet(admin, "/exports/accounts" + days + "&campusId=" + town.campus, 0)))
                .contains("收款|16.00", "平台所得|0.60");
        assertThat(texts(Workbooks.sheet(reader, "/exports/accounts" + days, 2)))
                .contains(owner + "|0.00|12.40|10.00|2.40");
        assertThat(texts(Workbooks.sheet(reader, "/exports/accounts" + days + "&campusId=" + town.campus, 3)))
                .anyMatch(row -> row.contains("|Earning|%s|Held for orders|%s|2.40|".formatted(purchase.no, owner)));
    }

    private static List<String> texts(List<Row> rows) {
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> cell == null ? "" : cell.getRawValue())
                        .collect(Collectors.joining("|")))
                .toList();
    }

    @Test
    void onlyAnAdminReadsThemAndAYearAtMost() {
        assertRefused(dispatcher.get("/accounts"), 403, "FORBIDDEN");
        assertInvalid(admin.get("/accounts?from=2020-01-01&to=2022-01-01"), "from");
        assertInvalid(admin.get("/accounts?campusId=none"), "campusId");
    }
}
