package dev.baton.wechat.pay;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Fen;
import dev.baton.core.Refusal;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.StandInWechatPay.Mishap;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Town;
import dev.baton.support.WechatWire;
import java.net.http.HttpRequest;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Base64;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.boot.context.properties.bind.Binder;

class TransfersTest extends BatonTest {
    private final StandInWechatPay wechat = StandInWechatPay.CLOUD;
    private final String openid = "o-" + rider.id();

    @BeforeEach
    void earn() {
        town.linkToWechat(rider);
        town.earn(480);
    }

    private Reply ends(TestWithdrawal withdrawal, String state) {
        return WechatWire.notify(
                baton.address,
                "MCHTRANSFER.BILL.FINISHED",
                wechat.transfers.get(withdrawal.no()).put("state", state));
    }

    private long transfers() {
        return wechat.transfers.values().stream()
                .filter(transfer -> transfer.path("openid").asText().equals(openid))
                .count();
    }

    @ParameterizedTest
    @CsvSource({"SUCCESS, SUCCEEDED 0 + 0", "FAIL, FAILED 480 + 0", "CANCELLED, FAILED 480 + 0"})
    void thePayeeIsAskedToConfirmAndWechatHasTheLastWord(String state, String end) {
        var withdrawal = TestWithdrawal.of(town, rider, 480);
        withdrawal.chaseTo("AWAITING_CONFIRMATION");
        assertThat(withdrawal.view().body().path("confirmation"))
                .isEqualTo(json(
                        "mchId",
                        WechatWire.MERCHANT,
                        "appId",
                        WechatWire.APP,
                        "package",
                        "package-" + withdrawal.no()));
        assertRefused(withdrawal.cashierSays("failed"), 404, "NOT_FOUND");
        withdrawal.after(Duration.ofHours(24));
        assertThat(withdrawal.tasks()).isEmpty();

        ends(withdrawal, state).ok();
        ends(withdrawal, state).ok();

        assertThat(withdrawal.status() + " " + rider.wallet()).isEqualTo(end);
        assertThat(withdrawal.view().body().has("confirmation")).isFalse();
        assertThat(TestOrder.texts(rider.client().all("/notifications"), "type"))
                .filteredOn(type -> type.startsWith("withdrawal."))
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(names = {"DONE_BUT_ERROR", "DONE_BUT_SILENT"})
    void aTransferWhoseReplyIsLostStaysReservedAndIsQueriedUnderItsNumber(Mishap mishap) {
        wechat.mishaps.put(openid, mishap);
        var withdrawal = TestWithdrawal.of(town, rider, 480);
        baton.chase(
                withdrawal.no(),
                () -> wechat.requestsAbout("/out-bill-no/" + withdrawal.no()).size() > 2);
        assertThat(withdrawal.status() + " " + rider.wallet()).isEqualTo("PENDING 0 + 480");

        wechat.transfers.get(withdrawal.no()).put("state", "SUCCESS");

        withdrawal.chaseTo("SUCCEEDED");
        assertThat(transfers() + " " + rider.wallet()).isEqualTo("1 0 + 0");
    }

    @Test
    void aRefusalIsNoFailureAndNothingIsSentAfterAnAdminHasReleasedTheFunds() {
        wechat.mishaps.put(openid, Mishap.REFUSED);
        var withdrawal = TestWithdrawal.of(town, rider, 480);
        await().until(() ->
                baton.bean(OutboundCalls.class).lastRemark(withdrawal.no()).isPresent());
        withdrawal.after(Duration.ofMinutes(30));
        assertThat(withdrawal.status() + " " + rider.wallet()).isEqualTo("UNKNOWN 0 + 480");

        withdrawal.decide(admin, "NOT_PAID").ok();
        baton.chase(
                withdrawal.no(),
                () -> baton.bean(OutboundCalls.class)
                        .lastRemark(withdrawal.no())
                        .isEmpty());

        assertThat(transfers() + " " + rider.wallet()).isEqualTo("0 480 + 0");
    }

    @Test
    void aTransferThatAnAdminGaveUpOnIsStillBookedWhenItIsMade() {
        var withdrawal = TestWithdrawal.of(town, rider, 480);
        withdrawal.chaseTo("AWAITING_CONFIRMATION");
        withdrawal.after(Duration.ofHours(25));
        withdrawal.decide(admin, "NOT_PAID").ok();

        wechat.transfers.get(withdrawal.no()).put("state", "SUCCESS");

        withdrawal.chaseTo("SUCCEEDED");
        assertThat(rider.wallet()).isEqualTo("0 + 0");
    }

    @Test
    void aLargeTransferCarriesTheNameEncryptedAndAWrongAmountIsRefused() throws GeneralSecurityException {
        town.earn(200_000);
        var withdrawal = TestWithdrawal.of(town, rider, 200_000);
        assertThat(wechat.requestsAbout(withdrawal.no())).isEmpty();
        withdrawal.decide(admin, "APPROVE").ok();
        withdrawal.chaseTo("AWAITING_CONFIRMATION");

        ObjectNode sent = wechat.transfers.get(withdrawal.no());
        Cipher rsa = Cipher.getInstance("RSA/ECB/OAEPWithSHA-1AndMGF1Padding");
        rsa.init(Cipher.DECRYPT_MODE, WechatWire.WECHAT_KEYS.getPrivate());
        assertThat(new String(
                        rsa.doFinal(Base64.getDecoder()
                                .decode(sent.path("user_name").asText())),
                        UTF_8))
                .isEqualTo("骑手 " + rider.id());
        assertThat(sent.findValuesAsText("info_type")).containsExactly("岗位类型", "报酬说明");
        assertRefused(
                WechatWire.notify(
                        baton.address,
                        "MCHTRANSFER.BILL.FINISHED",
                        sent.deepCopy().put("state", "SUCCESS").put("transfer_amount", 1)),
                422,
                "AMOUNT_MISMATCH");
    }

    @Test
    void aLimitIsNamedBeforeAnythingIsReserved() {
        town.earn(400_000);

        assertThat(Stream.of(9L, 200_001L).map(fen -> rider.withdraw(fen).text("detail")))
                .allMatch(detail -> detail.contains("0.10 至 2000.00 元"));
        rider.withdraw(200_000).ok();
        assertThat(rider.withdraw(100_001).text("detail")).contains("今天最多还能提现 1000.00 元");
        assertThat(rider.wallet()).isEqualTo("200480 + 200000");
    }

    @Test
    void theDefaultLimitsAreThoseOfANewAccount() {
        TransferTerms terms = new Binder().bindOrCreate("baton.wechat.transfers", TransferTerms.class);

        terms.check(Fen.of(20_000), Fen.of(180_000), Fen.of(4_980_000));
        assertThatThrownBy(() -> terms.check(Fen.of(20_001), Fen.ZERO, Fen.ZERO))
                .isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> terms.check(Fen.of(10), Fen.ZERO, Fen.of(4_999_991)))
                .isInstanceOf(Refusal.class);
    }

    private String lastNotice() {
        return rider.inEnglish().client().all("/notifications").stream()
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .path("text")
                .asText();
    }

    @Test
    void aDefiniteRefusalFailsAtOnce() {
        wechat.mishaps.put(openid, Mishap.OVER_THE_LIMIT);
        var withdrawal = TestWithdrawal.of(town, rider, 480);

        withdrawal.chaseTo("FAILED");

        assertThat(withdrawal.view().text("failReason")).startsWith("INVALID_REQUEST");
        assertThat(transfers() + " " + rider.wallet()).isEqualTo("0 480 + 0");
        assertThat(lastNotice()).contains("back in your wallet", "Ask an admin");
    }

    @Test
    void theOwnerIsToldWhatToDoAboutAFailure() {
        var withdrawal = TestWithdrawal.of(town, rider, 480);
        withdrawal.chaseTo("AWAITING_CONFIRMATION");
        wechat.transfers.get(withdrawal.no()).put("fail_reason", "REAL_NAME_CHECK_FAIL");

        ends(withdrawal, "FAIL").ok();

        assertThat(withdrawal.view().text("failReason")).isEqualTo("REAL_NAME_CHECK_FAIL");
        assertThat(lastNotice()).contains("Verify your real name");
    }

    @Test
    void theOwnerIsToldWhyAnAdminRejectedIt() {
        town.earn(150_000);

        TestWithdrawal.of(town, rider, 150_000).decide(admin, "REJECT").ok();

        assertThat(lastNotice()).endsWith("An admin rejected it: 已核对");
    }

    @Test
    void aMerchantAndACustomerArePaidUnderTheirOwnScenesAndApps() {
        Shop shop = town.openShop();
        String phone = Town.uniquePhone();
        shop.change("phone", phone);
        Town.Person merchant =
                StandInMiniProgram.signInToTheManagedApp(baton.address, "MERCHANT", "o-" + shop.id(), phone);
        Town.Person student = town.wechatCustomer();
        TestErrand order = town.placedBy(shop, town.takeaway(shop).put("customerId", student.id()))
                .reach("PICKED");
        order.send(student, "REPORT_PROBLEM", "kind", "LOST").ok();
        order.decide("FAIL", "compensationFen", 500, "merchantFen", 2750).ok();

        assertThat(Stream.of(merchant, student).map(payee -> {
                    var withdrawal = TestWithdrawal.of(town, payee, 500);
                    withdrawal.chaseTo("AWAITING_CONFIRMATION");
                    ObjectNode sent = wechat.transfers.get(withdrawal.no());
                    assertThat(withdrawal.view().text("confirmation/appId"))
                            .isEqualTo(sent.path("appid").asText());
                    return sent.path("transfer_scene_id").asText() + " "
                            + sent.path("appid").asText();
                }))
                .containsExactly("1009 " + StandInMiniProgram.MANAGED_APP, "1011 " + WechatWire.APP);
    }

    @Test
    void aLinkFromBeforeThereWereSeveralAppsBelongsToTheFirst() {
        baton.sql
                .sql("update wechat_link set app_id = null where subject = ?")
                .param(rider.id())
                .update();
        var withdrawal = TestWithdrawal.of(town, rider, 480);

        withdrawal.chaseTo("AWAITING_CONFIRMATION");

        assertThat(wechat.transfers.get(withdrawal.no()).path("appid").asText()).isEqualTo(WechatWire.APP);
    }

    private void unlink() {
        admin.send("DELETE", "/wechat-links/COURIER/" + rider.id(), HttpRequest.BodyPublishers.noBody())
                .ok();
    }

    @Test
    void aWechatUserWhoWasUnlinkedIsNotPaidByApprove() {
        town.change(rider, "enabled", false);
        var withdrawal = TestWithdrawal.of(town, rider, 480);

        unlink();

        assertRefused(withdrawal.decide(admin, "APPROVE"), 409, "PAYEE_CHANGED");
        assertRefused(rider.get("/wallet"), 401, "UNAUTHENTICATED");
        withdrawal.decide(admin, "REJECT").ok();
        assertThat(transfers() + " "
                        + baton.operator
                                .as("COURIER", rider.id())
                                .get("/wallet")
                                .text("availableFen"))
                .isEqualTo("0 480");
    }

    @Test
    void norByARetryWhetherBatonsOrAnAdmins() {
        wechat.mishaps.put(openid, Mishap.REFUSED);
        var withdrawal = TestWithdrawal.of(town, rider, 480);
        OutboundCalls calls = baton.bean(OutboundCalls.class);
        await().until(() -> calls.lastRemark(withdrawal.no()).isPresent());

        unlink();
        wechat.mishaps.remove(openid);

        baton.chase(
                withdrawal.no(),
                () -> calls.lastRemark(withdrawal.no()).orElse("").contains("unlinked"));
        withdrawal.after(Duration.ofMinutes(30));
        assertRefused(withdrawal.decide(admin, "RETRY"), 409, "PAYEE_CHANGED");
        assertThat(transfers()).isZero();
    }

    @Test
    void aTransferThatBatonHasNoRecordOfGoesToAnAdminWithItsAmount() {
        String no = Town.unique("W");

        WechatWire.notify(
                        baton.address,
                        "MCHTRANSFER.BILL.FINISHED",
                        json(
                                "mch_id",
                                WechatWire.MERCHANT,
                                "out_bill_no",
                                no,
                                "state",
                                "SUCCESS",
                                "transfer_amount",
                                480))
                .ok();

        assertThat(admin.all("/differences"))
                .filteredOn(open -> open.path("number").asText().equals(no))
                .map(open -> open.path("kind").asText() + " " + open.path("theirsFen"))
                .containsExactly("PAYOUT_MISSING_HERE 480");
    }

    @Test
    void aTransferThatNobodyCouldConfirmIsCancelledAndItsMoneyComesBack() {
        wechat.mishaps.put(openid, Mishap.DONE_BUT_ERROR);
        var withdrawal = TestWithdrawal.of(town, rider, 480);
        await().until(() -> wechat.transfers.containsKey(withdrawal.no()));
        wechat.refusesRepeats.add(withdrawal.no());
        wechat.mishaps.remove(openid);

        withdrawal.chaseTo("FAILED");

        assertThat(withdrawal.view().text("failReason") + " " + rider.wallet()).isEqualTo("CANCELLED 480 + 0");
    }

    @Test
    void soIsOneThatAwaitsAUserWhoHasBeenUnlinked() {
        var withdrawal = TestWithdrawal.of(town, rider, 480);
        withdrawal.chaseTo("AWAITING_CONFIRMATION");

        unlink();

        baton.chase(
                withdrawal.no(),
                () -> admin.get("/withdrawals/" + withdrawal.no())
                        .text("status")
                        .equals("FAILED"));
        assertThat(wechat.transfers.get(withdrawal.no()).path("state").asText()).isEqualTo("CANCELLED");
    }

    @Test
    void aRefusedTransferIsQueriedBeforeItFailsAndOnceMoreLater() {
        wechat.mishaps.put(openid, Mishap.OVER_THE_LIMIT);
        var withdrawal = TestWithdrawal.of(town, rider, 480);
        // Chasing it could use up the later query too early.
        await().until(withdrawal::status, "FAILED"::equals);
        assertThat(wechat.requestsAbout(withdrawal.no()))
                .map(request -> request.split(" ", 2)[0])
                .startsWith("GET", "POST", "GET");

        wechat.transfers.put(withdrawal.no(), json("out_bill_no", withdrawal.no(), "state", "SUCCESS"));

        withdrawal.chaseTo("SUCCEEDED");
        assertThat(rider.wallet()).isEqualTo("0 + 0");
    }
}
