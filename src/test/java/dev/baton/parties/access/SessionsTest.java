package dev.baton.parties.access;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SessionsTest extends BatonTest {
    private final Client anyone = Client.anonymous(baton.address);

    private Reply linkFor(Client asker, String role, String subject) {
        return asker.post("/sign-in-links", json("role", role, "subject", subject));
    }

    private Reply use(Reply link) {
        return anyone.post("/logins/link", json("code", link.ok().text("code")));
    }

    private Reply renew(Reply session) {
        return anyone.post("/logins/refresh", json("refreshToken", session.text("refreshToken")));
    }

    private Client bearing(String token) {
        return anyone.with("Authorization", "Bearer " + token);
    }

    private Reply endSessions(Client by, String person) {
        return by.send("DELETE", "/sessions/" + person, HttpRequest.BodyPublishers.noBody());
    }

    @Test
    void aLinkWorksOnceAndWithinADay() {
        Reply link = linkFor(admin, "COURIER", rider.id());
        Reply forgotten = linkFor(admin, "COURIER", rider.id());

        assertThat(link.text("url")).isEqualTo(baton.address + "/app/#/pages/start?link=" + link.text("code"));
        assertThat(bearing(use(link).ok().text("token")).get("/me").text("subject"))
                .isEqualTo(rider.id());
        assertRefused(use(link), 401, "UNAUTHENTICATED");
        TestBaton.CLOCK.advance(Duration.ofHours(25));
        assertRefused(use(forgotten), 401, "UNAUTHENTICATED");
    }

    @Test
    void ofManyWhoUseOneLinkAtOnceOneSignsIn() {
        Reply link = linkFor(admin, "CUSTOMER", customer.id());

        assertThat(atOnce(8, () -> use(link)))
                .filteredOn(reply -> reply.status() == 200)
                .hasSize(1);
    }

    @Test
    void whoeverHasLostTheAnswerMayAskAgain() {
        ObjectNode login =
                json("code", linkFor(admin, "CUSTOMER", customer.id()).text("code"), "attempt", "a".repeat(20));

        anyone.post("/logins/link", login).ok();
        anyone.post("/logins/link", login).ok();
        assertRefused(anyone.post("/logins/link", login.put("attempt", "b".repeat(20))), 401, "UNAUTHENTICATED");
    }

    @Test
    void onlyAnAdminOrAServiceKeyMakesALinkAndNeverForStaff() {
        String id = Town.unique("key");
        Client key = bearing(
                admin.put("/service-keys/" + id, json("name", "后端")).ok().text("secret"));
        Reply session = use(linkFor(key, "CUSTOMER", customer.id())).ok();

        assertRefused(linkFor(dispatcher.client(), "COURIER", rider.id()), 403, "FORBIDDEN");
        assertRefused(linkFor(customer.client(), "CUSTOMER", customer.id()), 403, "FORBIDDEN");
        assertInvalid(linkFor(admin, "ADMIN", "admin"), "role");
        assertInvalid(linkFor(key, "DISPATCHER", dispatcher.id()), "role");
        assertRefused(key.get("/app-settings"), 403, "FORBIDDEN");
        admin.put("/service-keys/" + id, json("enabled", false)).ok();
        assertRefused(renew(session), 401, "UNAUTHENTICATED");
    }

    @Test
    void aSessionLastsThirtyDaysFromItsLastRenewal() {
        Reply first = use(linkFor(admin, "CUSTOMER", customer.id())).ok();

        TestBaton.CLOCK.advance(Duration.ofDays(29));
        Reply second = renew(first).ok();
        TestBaton.CLOCK.advance(Duration.ofDays(29));

        assertRefused(renew(first), 401, "UNAUTHENTICATED");
        bearing(renew(second).ok().text("token")).get("/me").ok();
    }

    @Test
    void neitherTokenDoesTheOthersJob() {
        Reply session = use(linkFor(admin, "CUSTOMER", customer.id())).ok();

        assertRefused(bearing(session.text("refreshToken")).get("/me"), 401, "UNAUTHENTICATED");
        assertRefused(
                anyone.post("/logins/refresh", json("refreshToken", session.text("token"))), 401, "UNAUTHENTICATED");
        assertRefused(anyone.post("/logins/refresh", json("refreshToken", admin.token())), 401, "UNAUTHENTICATED");
    }

    @Test
    void endingSessionsEndsTokensRenewalsAndUnusedLinks() {
        Reply session = use(linkFor(admin, "COURIER", rider.id())).ok();
        Reply unused = linkFor(admin, "COURIER", rider.id());

        assertRefused(endSessions(otherRider.client(), "COURIER/" + rider.id()), 403, "FORBIDDEN");
        assertRefused(endSessions(dispatcher.client(), "COURIER/" + rider.id()), 403, "FORBIDDEN");
        endSessions(rider.client(), "COURIER/" + rider.id()).ok();

        assertThat(Stream.of(bearing(session.text("token")).get("/me"), renew(session), use(unused))
                        .map(Reply::status))
                .containsOnly(401);
        use(linkFor(admin, "COURIER", rider.id())).ok();
    }

    @Test
    void oneWechatUserIsOneCustomerInTheMiniProgramAndOnTheWeb() {
        String openid = Town.unique("openid");

        List<Reply> logins = Concurrently.run(List.<Supplier<Reply>>of(
                () -> StandInMiniProgram.login(baton.address, "CUSTOMER", openid, null),
                () -> StandInMiniProgram.loginOnTheWeb(baton.address, "CUSTOMER", openid)));

        assertThat(logins.get(0).ok().text("subject"))
                .isEqualTo(logins.get(1).ok().text("subject"));
        assertRefused(StandInMiniProgram.loginOnTheWeb(baton.address, "CUSTOMER", "preview"), 401, "UNAUTHENTICATED");
    }

    @Test
    void aCourierIsKnownOnTheWebOnlyWhileLinked() {
        assertRefused(StandInMiniProgram.loginOnTheWeb(baton.address, "COURIER", "o-" + rider.id()), 403, "FORBIDDEN");
        town.linkToWechat(rider);
        assertThat(StandInMiniProgram.loginOnTheWeb(baton.address, "COURIER", "o-" + rider.id())
                        .text("subject"))
                .isEqualTo(rider.id());

        admin.send("DELETE", "/wechat-links/COURIER/" + rider.id(), HttpRequest.BodyPublishers.noBody())
                .ok();

        assertRefused(StandInMiniProgram.loginOnTheWeb(baton.address, "COURIER", "o-" + rider.id()), 403, "FORBIDDEN");
    }

    @Test
    void aPaymentThatWasBegunInOneAppCanBeMadeInTheOther() {
        Town.Person payer = town.wechatCustomer();
        TestErrand order = town.checkedOut(payer);
        StandInMiniProgram.loginOnTheWeb(baton.address, "CUSTOMER", payer.id()).ok();

        Reply onTheWeb = payer.client()
                .post("/orders/" + order.no + "/payments", json("appId", StandInMiniProgram.OFFICIAL))
                .ok();
        String tradeNo = baton.sql
                .sql("select trade_no from checkout where order_no = ? and not superseded")
                .param(order.no)
                .query(String.class)
                .single();
        order.payByWechat(tradeNo).ok();

        assertThat(onTheWeb.text("appId")).isEqualTo(StandInMiniProgram.OFFICIAL);
        assertThat(tradeNo).isNotEqualTo(order.no);
        assertThat(order.status()).isEqualTo("PAID");
    }
}
