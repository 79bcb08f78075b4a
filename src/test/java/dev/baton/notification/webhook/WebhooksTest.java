package dev.baton.notification.webhook;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.standardwebhooks.Webhook;
import dev.baton.platform.support.Networks;
import dev.baton.support.BatonTest;
import dev.baton.support.Receiver;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebhooksTest extends BatonTest {

    @Test
    void eachEventIsSentOnceAndSigned() throws Exception {
        try (var all = new Receiver(admin);
                var some = new Receiver(admin, " Errand.Delivered ")) {
            TestErrand order = town.errandAt("PICKED");
            order.send(rider, "DELIVER", "buildingId", "15");
            order.reach("DELIVERED").deliver(rider);
            order.reach("COMPLETED");

            List<Receiver.Delivery> got = all.awaitAbout(order.no, 6);
            assertThat(got)
                    .extracting(Receiver.Delivery::type)
                    .containsExactly(
                            "errand.created",
                            "errand.paid",
                            "errand.assigned",
                            "errand.picked",
                            "errand.delivered",
                            "errand.completed");
            for (Receiver.Delivery delivery : got) {
                new Webhook(all.secret).verify(delivery.text(), delivery.headers());
            }
            assertThat(some.awaitAbout(order.no, 1))
                    .extracting(Receiver.Delivery::type)
                    .containsExactly("errand.delivered");
        }
    }

    @Test
    void aTaskIsAnnouncedWhenItOpensAndHoweverItCloses() throws IOException {
        try (var tasks = new Receiver(admin, "task.opened", "task.closed")) {
            TestErrand order = town.errandAt("ACCEPTED");
            order.report("OTHER").ok();
            String first = order.taskId();
            order.decide("RESUME").ok();
            order.report("OTHER").ok();
            order.send(dispatcher, "CANCEL", "reason", "顾客不要了").ok();

            List<Receiver.Delivery> got = tasks.awaitAbout(order.no, 4);
            assertThat(got)
                    .extracting(each ->
                            each.type() + " " + each.body().at("/data/outcome").asText())
                    .containsExactly("task.opened ", "task.closed RESUME", "task.opened ", "task.closed ");
            assertThat(got.get(0).text()).contains(first, "ORDER_PROBLEM", town.campus);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {500, 307})
    void aFailedDeliveryComesAgainUnderItsIdAndHoldsUpNobodyElse(int status) throws IOException {
        try (var down = new Receiver(admin, "errand.created");
                var up = new Receiver(admin, "errand.created")) {
            down.status = status;
            TestErrand order = town.placed();
            up.awaitAbout(order.no, 1);
            awaitLetter(down, "PENDING HTTP " + status);
            assertThat(down.about(order.no)).hasSize(1);

            down.status = 200;
            TestBaton.CLOCK.advance(Duration.ofSeconds(6));

            List<Receiver.Delivery> attempts = down.awaitAbout(order.no, 2);
            assertThat(attempts.get(1).id()).isEqualTo(attempts.get(0).id());
            awaitLetter(down, "SENT HTTP " + status);
        }
    }

    @Test
    void afterTheLastAttemptItIsListedAndCanBeReplayed() throws IOException {
        try (var down = new Receiver(admin, "errand.created")) {
            down.status = 500;
            TestErrand order = town.placed();
            String failures = "/webhooks/" + down.id + "/failures";
            await().atMost(Duration.ofSeconds(30)).until(() -> {
                TestBaton.CLOCK.advance(Duration.ofHours(12));
                return !admin.get(failures).list("items").isEmpty();
            });
            assertThat(admin.get(failures).text("items/0/subject")).isEqualTo(order.no);
            assertThat(down.about(order.no)).hasSize(11);

            down.status = 200;
            assertThat(admin.post("/webhooks/" + down.id + "/replays", json()).number("replayed"))
                    .isOne();
            assertThat(down.awaitAbout(order.no, 12))
                    .extracting(Receiver.Delivery::id)
                    .containsOnly(down.about(order.no).get(0).id());
        }
    }

    @Test
    void goneDisablesTheEndpoint() throws IOException {
        try (var gone = new Receiver(admin, "errand.created")) {
            gone.status = 410;
            town.placed();
            awaitLetter(gone, "DEAD HTTP 410");
            assertThat(admin.get("/webhooks/" + gone.id).text("enabled")).isEqualTo("false");
        }
    }

    @Test
    void theSecretSurvivesAChangeAndIsNotListed() throws IOException {
        try (var hook = new Receiver(admin)) {
            assertThat(admin.put("/webhooks/" + hook.id, json("types", List.of("errand.paid")))
                            .text("secret"))
                    .isEqualTo(hook.secret)
                    .startsWith("whsec_");
            assertThat(admin.all("/webhooks").toString()).contains(hook.id).doesNotContain("whsec_");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "file:///etc/passwd",
                "127.0.0.1/hook",
                "http://user:pw@127.0.0.1/",
                "http://",
                "http://127.0.0.1:99999/"
            })
    void onlyPlainHttpUrlsAreTaken(String url) {
        assertInvalid(admin.put("/webhooks/" + Town.unique("hook"), json("url", url)), "url");
    }

    /** Only the rule is tried; nothing is sent to these addresses. */
    @ParameterizedTest
    @CsvSource({
        "169.254.0.1,false",
        "fe80::1,false",
        "0.0.0.0,false",
        "224.0.0.1,false",
        "127.0.0.1,true",
        "::1,true",
        "10.0.0.1,true"
    })
    void linkLocalAddressesAreRuledOut(String literal, boolean allowed) throws UnknownHostException {
        assertThat(Networks.isAllowed(InetAddress.getByName(literal))).isEqualTo(allowed);
    }

    private void awaitLetter(Receiver to, String state) {
        await().until(
                        () -> baton.sql
                                .sql("select concat_ws(' ', state, error) from outbox where address = ?")
                                .param(to.id)
                                .query(String.class)
                                .single(),
                        state::equals);
    }
}
