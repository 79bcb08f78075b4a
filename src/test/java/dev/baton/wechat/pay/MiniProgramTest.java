package dev.baton.wechat.pay;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.CannotStart;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import dev.baton.wechat.miniprogram.MiniProgramAccount;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MiniProgramTest extends BatonTest {
    private final StandInMiniProgram wechat = StandInMiniProgram.CLOUD;
    private final String openid = Town.unique("openid");
    private final String phone = Town.uniquePhone();

    private Reply login(String role, String user, String phoneCode) {
        return StandInMiniProgram.login(baton.address, role, user, phoneCode);
    }

    private String signIn(String role, String user, String phoneCode) {
        return StandInMiniProgram.signIn(baton.address, role, user, phoneCode).id();
    }

    @Test
    void aCourierIsLinkedOnceByThePhoneThatWechatVouchesFor() {
        assertInvalid(login("COURIER", openid, null), "phoneCode");
        assertRefused(login("COURIER", openid, phone), 403, "COURIER_UNKNOWN");
        town.change(rider, "phone", "+86 " + phone);
        wechat.accessToken = Secrets.newPassword();

        assertThat(List.of(signIn("COURIER", openid, phone), signIn("COURIER", openid, null)))
                .containsOnly(rider.id());
        assertThat(signIn("CUSTOMER", openid, null)).isEqualTo(openid);
        assertRefused(login("COURIER", openid + "x", phone), 403, "FORBIDDEN");

        admin.send("DELETE", "/wechat-links/COURIER/" + rider.id(), HttpRequest.BodyPublishers.noBody())
                .ok();
        assertThat(signIn("COURIER", openid + "x", phone)).isEqualTo(rider.id());
        assertInvalid(login("COURIER", openid, null), "phoneCode");
    }

    @Test
    void aPhoneThatTwoMerchantsShareLinksNeither() {
        Shop one = town.openShop();
        admin.put("/merchants/" + one.id(), json("phone", phone)).ok();
        assertThat(signIn("MERCHANT", openid, phone)).isEqualTo(one.id());

        admin.put("/merchants/" + town.openShop().id(), json("phone", phone)).ok();
        assertThat(login("MERCHANT", openid + "x", phone).text("detail")).contains("多人");
    }

    @Test
    void aWrongCodeOrAStaffRoleGetsNoToken() {
        assertRefused(login("CUSTOMER", "a&js_code=code-victim {x}", null), 401, "UNAUTHENTICATED");
        assertRefused(login("CUSTOMER", "busy", null), 503, "UNAVAILABLE");
        assertInvalid(login("ADMIN", openid, phone), "role");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aClosedAppHearsOnceAndNoConsentIsNoError(boolean consents) {
        Town.Person student = town.wechatCustomer();
        if (consents) {
            wechat.consented.add(student.id());
        }
        var errand = new TestErrand(
                        town,
                        student.client().post("/errands", town.errand()).ok().text("orderNo"))
                .reach("DELIVERED");
        assertDuplicate(errand.deliver(rider), "DELIVERED");
        Town.Person driver = town.hireDriver(100);
        new TestRide(
                        town,
                        student.client().post("/rides", town.centre.ride()).ok().text("orderNo"))
                .wonBy(driver);

        List<JsonNode> sent = await().until(() -> wechat.messagesTo(student.id()), messages -> messages.size() > 1);
        assertThat(TestOrder.texts(sent, "template_id")).containsExactly("delivered", "found");
        assertThat(sent.get(0).at("/data/character_string1/value").asText()).isEqualTo(errand.no);
        assertThat(sent.get(0).path("page").asText()).isEqualTo("pages/order?orderNo=" + errand.no);
        assertThat(sent.get(1).at("/data/thing1/value").asText()).contains("司机").hasSizeLessThanOrEqualTo(20);
        assertThat(admin.all("/dead-letters").toString()).doesNotContain(errand.no);
    }

    @Test
    void oneStartNamesEveryWrongSettingAndShowsNoValue() {
        var app = new MiniProgramAccount(
                "wx1", "", URI.create("https://unused.invalid"), List.of(), null, null, null, null, null);
        var account = new PayAccount(
                "1900000001",
                "AB",
                "pom.xml",
                "too-short-secret",
                "1",
                "missing.pem",
                "http://a/b?c",
                "",
                app.url(),
                Duration.ZERO);

        assertThatThrownBy(() -> new WechatPay(account, app))
                .isInstanceOf(CannotStart.class)
                .hasMessageContainingAll(
                        "app-secret",
                        "pay.private-key",
                        "pay.api-v3-key",
                        "pay.public-key-id",
                        "pay.public-key must",
                        "pay.notify-url")
                .hasMessageNotContainingAny("merchant-id", "too-short-secret");
    }
}
