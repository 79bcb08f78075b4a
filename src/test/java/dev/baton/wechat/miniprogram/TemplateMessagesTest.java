package dev.baton.wechat.miniprogram;

import static dev.baton.sample.drill.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.drill.Client;
import dev.baton.support.BatonTest;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class TemplateMessagesTest extends BatonTest {

    private final StandInMiniProgram wechat = StandInMiniProgram.CLOUD;

    private String follow(String openid) {
        wechat.followers.put("follower-" + openid, "union-" + openid);
        baton.bean(Followers.class).refresh();
        return "follower-" + openid;
    }

    private List<JsonNode> afterAReminder(String follower) {
        baton.bean(PoolReminders.class).remind();
        await().until(() -> baton.sql
                .sql("select count(*) = 0 from outbox where type = 'wechat.message' and state = 'PENDING'")
                .query(Boolean.class)
                .single());
        return wechat.messagesTo(follower);
    }

    @Test
    void aRiderHearsOfNewOrdersAtMostEveryTenMinutes() {
        town.linkToWechat(rider);
        String follower = follow("o-" + rider.id());
        assertThat(afterAReminder(follower)).isEmpty();
        TestErrand first = town.errandAt("PAID");

        await().until(() -> afterAReminder(follower).size() == 1);
        TestErrand second = town.errandAt("PAID");
        assertThat(afterAReminder(follower)).hasSize(1);
        TestBaton.CLOCK.advance(Duration.ofMinutes(10));
        await().until(() -> afterAReminder(follower).size() == 2);
        TestBaton.CLOCK.advance(Duration.ofMinutes(10));

        assertThat(afterAReminder(follower))
                .map(message -> message.at("/miniprogram/pagepath").asText())
                .containsExactly("pages/pool?orderNo=" + first.no, "pages/pool?orderNo=" + second.no);
    }

    @Test
    void aRefusedTemplateIsOnTheGoLiveListInWechatsWords() {
        Town.Person passenger = town.wechatCustomer();
        follow(passenger.id());
        Town.Person driver = town.hireDriver(100);

        new TestRide(
                        town,
                        passenger
                                .client()
                                .post("/rides", town.centre.ride())
                                .ok()
                                .text("orderNo"))
                .wonBy(driver);

        await().until(() -> admin.get("/go-live").ok().body().toString().contains("47003 data.amount1.value invalid"));
        assertThat(wechat.messagesTo(passenger.id())).isEmpty();
    }

    @Test
    void anUnknownAppGetsNoToken() {
        assertInvalid(
                Client.anonymous(baton.address)
                        .post(
                                "/logins/wechat",
                                json("role", "CUSTOMER", "code", "code-a", "appId", StandInMiniProgram.OFFICIAL)),
                "appId");
    }
}
