package dev.baton.money.payout;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.baton.core.Caller;
import dev.baton.core.Fen;
import dev.baton.core.Id;
import dev.baton.money.ledger.Account;
import dev.baton.money.ledger.EntryKind;
import dev.baton.money.ledger.Ledger;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Receiver;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Town;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WithdrawalsTest extends BatonTest {

    @Test
    void ofTenWithdrawalsAtOnceOneIsAccepted() throws IOException {
        town.earn(240);
        town.earn(240);
        try (var cashier = new Receiver(admin, "payout.requested")) {
            List<Reply> replies = atOnce(10, () -> rider.withdraw(480));

            assertThat(outcomes(replies)).containsOnlyOnce("applied").containsOnly("applied", "INSUFFICIENT_BALANCE");
            assertThat(rider.wallet()).isEqualTo("0 + 480");
            String no = rider.get("/withdrawals").text("items/0/withdrawalNo");
            assertThat(await().until(() -> cashier.payoutsOf(no), asked -> !asked.isEmpty()))
                    .containsExactly(json("withdrawalNo", no, "payee", "COURIER:" + rider.id(), "amountFen", 480));
        }
    }

    @Test
    void whatCanBeWithdrawnIsEarningsLessLiabilitiesAndEarlierWithdrawals() {
        town.earn(240);
        TestErrand disputed = town.errandAt("COMPLETED");
        disputed.refund(dispatcher, 100, "COURIER").ok();
        TestWithdrawal.of(town, rider, 80).cashierSays("succeeded").ok();

        Reply tooMuch = rider.inEnglish().withKey("k").withdraw(301);
        assertRefused(tooMuch, 422, "INSUFFICIENT_BALANCE");
        assertThat(tooMuch.text("detail")).contains("3.00");
        assertApplied(rider.withKey("k").withdraw(300), "PENDING");
        assertDuplicate(rider.withKey("k").withdraw(300), "PENDING");
        disputed.refund(dispatcher, 200, "COURIER").ok();
        assertThat(rider.wallet()).isEqualTo("-140 + 300");
        assertRefused(rider.withdraw(1), 422, "INSUFFICIENT_BALANCE");
    }

    @Test
    void onlyThePayeeWithdrawsAndOnlyTheyAndStaffSeeIt() {
        town.earn(240);
        var withdrawal = TestWithdrawal.of(town, rider, 100);

        assertRefused(otherRider.get("/withdrawals/" + withdrawal.no()), 404, "NOT_FOUND");
        assertThat(otherRider.get("/withdrawals").list("items")).isEmpty();
        assertThat(rider.get("/withdrawals/" + withdrawal.no().toLowerCase(Locale.ROOT))
                        .number("amountFen"))
                .isEqualTo(100);
        assertRefused(dispatcher.withdraw(1), 403, "FORBIDDEN");
        assertRefused(otherRider.withdraw(1), 422, "INSUFFICIENT_BALANCE");
        Stream.of(0L, -1L, Long.MAX_VALUE).forEach(fen -> assertInvalid(rider.withdraw(fen), "amountFen"));
        town.change(rider, "accountBlocked", true);
        assertRefused(rider.withdraw(1), 403, "ACCOUNT_BLOCKED");
    }

    @Test
    void aLargeAmountWaitsForAnAdminAndNobodyElse() {
        town.earn(200_001);
        assertThat(TestWithdrawal.of(town, rider, 100_000).status()).isEqualTo("PENDING");
        var large = TestWithdrawal.of(town, rider, 100_001);

        large.after(Duration.ofDays(30));
        assertThat(TestOrder.texts(large.tasks(), "kind")).containsExactly("PAYOUT_REVIEW");
        assertRefused(large.decide(dispatcher.client(), "APPROVE"), 403, "FORBIDDEN");
        assertRefused(large.cashierSays("succeeded"), 409, "OUT_OF_ORDER");
        assertRefused(large.cashierSays("failed"), 409, "OUT_OF_ORDER");
        assertThat(large.status() + " " + rider.wallet()).isEqualTo("IN_REVIEW 0 + 200001");
    }

    @Test
    void noTimerReleasesTheFundsAndAMerchantWithdrawsToo() {
        Shop shop = town.openShop();
        town.placedBy(shop, town.takeaway(shop)).reach("COMPLETED");
        var merchant = new Town.Person(shop.id(), shop.client());
        var withdrawal = TestWithdrawal.of(town, merchant, 2750);

        withdrawal.after(Duration.ofDays(100));

        assertThat(withdrawal.status() + " " + merchant.wallet()).isEqualTo("UNKNOWN 0 + 2750");
        assertThat(TestOrder.texts(withdrawal.tasks(), "kind")).containsExactly("PAYOUT_UNRESOLVED");
    }

    @Test
    void anAdminsReleaseAgainstTheCashiersSuccessEndsPaidOnce() {
        town.earn(800);
        for (int round = 0; round < 8; round++) {
            var withdrawal = TestWithdrawal.of(town, rider, 100);
            withdrawal.after(Duration.ofMinutes(30));
            String route =
                    "/desk/tasks/" + withdrawal.tasks().get(0).path("taskId").asText() + "/decisions";
            Concurrently.run(List.<Supplier<Reply>>of(
                    () -> admin.post(route, json("outcome", "NOT_PAID", "reason", "r")),
                    () -> withdrawal.cashierSays("succeeded").ok()));

            assertDuplicate(withdrawal.cashierSays("succeeded"), "SUCCEEDED");
            assertRefused(withdrawal.cashierSays("failed"), 409, "OUT_OF_ORDER");
        }
        assertThat(rider.wallet()).isEqualTo("0 + 0");
    }

    @Test
    void theSchemaRefusesAnOverdraftAndASecondEnding() {
        town.earn(240);
        var withdrawal = TestWithdrawal.of(town, rider, 200);
        withdrawal.cashierSays("succeeded").ok();
        TestWithdrawal.of(town, rider, 40);
        var wallet = new Account.Wallet(Caller.courier(new Id(rider.id())));
        Ledger ledger = baton.bean(Ledger.class);

        assertThatThrownBy(() -> ledger.move(
                        Fen.of(1), wallet, Account.Books.RESERVED, EntryKind.WITHDRAWAL, "W" + rider.id(), null))
                .hasMessageContaining("overdraw");
        assertThatThrownBy(() -> ledger.move(
                        Fen.of(1),
                        Account.Books.RESERVED,
                        wallet,
                        EntryKind.WITHDRAWAL_RETURNED,
                        withdrawal.no(),
                        null))
                .hasMessageContaining("one_end_of_a_reserve");
    }

    @Test
    void approvalChecksAgainWhetherThePayeeMayBePaid() {
        TestErrand order = town.placed(town.errand().put("tipFen", 150_000)).reach("COMPLETED");
        TestWithdrawal large = TestWithdrawal.of(town, rider, rider.balance());

        town.change(rider, "accountBlocked", true);
        assertRefused(large.decide(admin, "APPROVE"), 403, "ACCOUNT_BLOCKED");

        town.change(rider, "accountBlocked", false);
        order.refund(dispatcher, 500, "COURIER").ok();
        Reply inDebt = large.decide(admin, "APPROVE");
        assertRefused(inDebt, 422, "INSUFFICIENT_BALANCE");
        assertThat(inDebt.text("detail")).contains("5.00");
        assertThat(large.status()).isEqualTo("IN_REVIEW");

        large.decide(admin, "REJECT").ok();
        assertThat(rider.wallet()).isEqualTo(150_240 - 500 + " + 0");
    }

    @Test
    void theLimitCountsAllWithdrawalsOf24Hours() {
        town.earn(2_100_000);

        List<Reply> replies = atOnce(20, () -> rider.withdraw(100_000));

        assertThat(replies)
                .map(reply -> reply.text("status"))
                .containsOnlyOnce("PENDING")
                .containsOnly("PENDING", "IN_REVIEW");
        assertThat(rider.withdraw(1).text("reviewCause")).isEqualTo("DAILY_TOTAL");
        TestBaton.CLOCK.advance(Duration.ofHours(24));
        assertApplied(rider.withdraw(99_999), "PENDING");
    }

    @Test
    void aWithdrawalThatFailedDoesNotCount() {
        town.earn(100_000);
        TestWithdrawal.of(town, rider, 100_000).cashierSays("failed").ok();

        assertApplied(rider.withdraw(100_000), "PENDING");
    }

    @Test
    void whoeverIsBlockedOrDisabledWaitsForAnAdmin() {
        Shop shop = town.openShop();
        town.mealFrom(shop, 1000).reach("COMPLETED");
        town.adjust("CUSTOMER", customer.id(), 100).ok();

        dispatcher
                .client()
                .put("/customers/" + customer.id(), json("blocked", true, "reason", "骗赔"))
                .ok();
        shop.change("enabled", false);
        town.change(rider, "enabled", false);

        assertThat(List.of(customer, rider, new Town.Person(shop.id(), shop.client())))
                .map(owner -> owner.withdraw(100))
                .map(reply -> reply.text("status") + " " + reply.text("reviewCause"))
                .containsOnly("IN_REVIEW OWNER_BARRED");
    }

    @Test
    void aCashierThatIsRegisteredLateGetsWhatWasAskedForBefore() throws IOException {
        town.earn(200_000);
        TestErrand cancelled = town.errandAt("PAID");
        cancelled.send(customer, "CANCEL").ok();
        var open = TestWithdrawal.of(town, rider, 100);
        var paid = TestWithdrawal.of(town, rider, 200);
        paid.cashierSays("succeeded").ok();
        var unapproved = TestWithdrawal.of(town, rider, 150_000);
        Town.Person fraud = town.hireRider();
        town.adjust("COURIER", fraud.id(), 900).ok();
        var blocked = TestWithdrawal.of(town, fraud, 900);
        town.change(fraud, "accountBlocked", true);

        try (var cashier = new Receiver(admin, "refund.requested", "payout.requested")) {
            admin.put("/webhooks/" + cashier.id, json("enabled", true)).ok();

            assertThat(cashier.about(cancelled.no)).map(Receiver.Delivery::type).containsExactly("refund.requested");
            assertThat(Stream.of(open, paid, unapproved, blocked)
                            .map(withdrawal ->
                                    cashier.payoutsOf(withdrawal.no()).size()))
                    .containsExactly(1, 0, 0, 0);
            assertThat(baton.sql
                            .sql("select count(*) from outbox where subject = ?")
                            .param(open.no())
                            .query(Integer.class)
                            .single())
                    .isOne();
        }
    }
}
