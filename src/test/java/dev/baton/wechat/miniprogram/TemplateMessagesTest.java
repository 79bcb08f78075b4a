package dev.baton.wechat.miniprogram;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.OrderNo;
import dev.baton.sample.client.Client;
import dev.baton.support.BatonTest;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TemplateMessagesTest extends BatonTest {

    private final StandInMiniProgram wechat = StandInMiniProgram.CLOUD;

    private String follow(String openid) {
        wechat.followers.put("follower-" + openid, "union-" + openid);
        readFollowers();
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
                                json("role", "CUSTOMER", "code", "code-a", "appId", "wx0000000000000009")),
                "appId");
    }

    /** Another test's clock may have been days ahead. */
    private void readFollowers() {
        baton.sql.sql("update follower_reading set due_at = '2000-01-01'").update();
        baton.bean(Followers.class).refresh();
    }

    @Test
    void followersAreReadByOneNodeAllAtOnceAndARefusalIsShown() {
        IntStream.range(0, 450).forEach(n -> wechat.followers.put(town.campus + "-" + n, "union-" + town.campus + n));
        wechat.followerListError = 45009;
        readFollowers();
        wechat.followerListError = 0;
        assertThat(admin.get("/go-live").body().toString()).contains("45009");
        wechat.followerListCalls.set(0);

        readFollowers();
        baton.bean(Followers.class).refresh();

        assertThat(wechat.followerListCalls).hasValue(1);
        assertThat(baton.sql
                        .sql("select count(*) from wechat_follower where openid like ?")
                        .param(town.campus + "-%")
                        .query(Integer.class)
                        .single())
                .isEqualTo(450);
        assertThat(admin.get("/go-live").body().toString()).doesNotContain("45009");
    }

    @Test
    void whoeverNoLongerFollowsGetsTheSubscribeMessage() {
        town.linkToWechat(rider);
        wechat.followers.remove(follow("o-" + rider.id()));
        town.errandAt("PAID");

        await().until(() -> afterAReminder("o-" + rider.id()).size() == 1);
    }

    @Test
    void anOfficialMessageWhoseReplyIsLostIsRepeatedAndArrivesOnce() {
        town.linkToWechat(rider);
        String follower = follow("o-" + rider.id());
        wechat.losesAReply.add(follower);
        town.errandAt("PAID");
        await().until(() -> {
            baton.bean(PoolReminders.class).remind();
            return !wechat.losesAReply.contains(follower);
        });

        await().until(() -> baton.sql
                        .sql(
                                "update outbox set due_at = '2000-01-01' where type = 'wechat.message' and state = 'PENDING' and error is not null")
                        .update()
                == 1);

        assertThat(afterAReminder(follower)).hasSize(1);
    }

    @Test
    void aShortFieldGetsFiveCharacters() {
        var template = new MiniProgramAccount.Template("t", null, null, "short_thing1", "short_thing2", null);

        assertThat(TemplateData.of(
                        template, new OrderNo("ORD-20260001"), News.POOL_ORDERS, OffsetDateTime.now(ZoneOffset.UTC)))
                .isEqualTo(Map.of(
                        "short_thing1",
                        new TemplateData.Value("60001"),
                        "short_thing2",
                        new TemplateData.Value("有单可接")));
    }
}
