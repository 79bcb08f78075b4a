package dev.baton.wechat.pay;

import static dev.baton.sample.drill.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.platform.outbox.OutboundCalls;
import dev.baton.sample.drill.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.StandInWechatPay.Mishap;
import dev.baton.support.TestOrder;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.WechatWire;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.Base64;
import javax.crypto.Cipher;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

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
}
