package dev.baton.platform.idempotency;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.platform.support.Json;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.net.http.HttpRequest;
import java.util.List;
import org.junit.jupiter.api.Test;

class RequestKeysTest extends BatonTest {

    @Test
    void aSecondDeliveryIsADuplicateUnderTheSameKeyOrANewOne() {
        TestErrand order = town.errandAt("PICKED");
        order.deliver(rider.withKey("tap")).ok();

        for (Town.Person again : List.of(rider.withKey("tap"), rider.withKey("\"tap\""), rider)) {
            Reply reply = order.deliver(again);
            assertDuplicate(reply, "DELIVERED");
            assertThat(reply.text("detail")).isEqualTo("该订单已送达");
        }
        assertThat(order.deliver(rider.inEnglish()).text("detail")).isEqualTo("This order has already been delivered");
        assertThat(order.events()).containsOnlyOnce("DELIVER");
        assertThat(order.noticesTo(customer)).containsOnlyOnce("errand.delivered");
    }

    @Test
    void aReplayGivesTheCurrentStatusWhateverTheOrderOfItsFields() {
        Client keyed = customer.withKey("place").client();
        var order = new TestErrand(town, keyed.post("/errands", town.errand()).text("orderNo")).reach("PICKED");

        Reply replay = keyed.post("/errands", Json.write(town.errand().putNull("note")));
        assertDuplicate(replay, "PICKED");
        assertThat(replay.text("orderNo")).isEqualTo(order.no);
    }

    @Test
    void aKeyWithAnotherRequestConflictsBeforeAnyLookUp() {
        TestErrand order = town.errandAt("PAID");
        Town.Person keyed = rider.withKey("k");
        order.send(keyed, "ACCEPT").ok();

        assertRefused(order.send(keyed, "RELEASE"), 422, "REQUEST_CONFLICT");
        assertRefused(new TestErrand(town, "ORD-00000000").send(keyed, "ACCEPT"), 422, "REQUEST_CONFLICT");
        assertApplied(order.send(customer.withKey("k"), "CANCEL"), "CANCELLED");
    }

    @Test
    void aRefusalLeavesItsKeyUnusedAndADuplicateBindsIt() {
        TestErrand order = town.errandAt("PICKED");
        assertRefused(order.send(rider.withKey("a"), "DELIVER", "buildingId", "15"), 422, "WRONG_BUILDING");
        assertApplied(order.deliver(rider.withKey("a")), "DELIVERED");

        assertDuplicate(order.send(rider.withKey("b"), "ACCEPT"), "DELIVERED");
        assertRefused(order.send(rider.withKey("b"), "SETTLE"), 422, "REQUEST_CONFLICT");
    }

    @Test
    void ofTwinsOneAppliesAndTheRestAreDuplicates() {
        List<Reply> placings =
                atOnce(10, () -> customer.withKey("twin").client().post("/errands", town.errand()));
        assertThat(outcomes(placings)).containsOnlyOnce("applied").containsOnly("applied", "duplicate");
        assertThat(customer.get("/errands").list("items")).hasSize(1);

        TestErrand order = town.errandAt("PICKED");
        assertThat(outcomes(atOnce(10, () -> order.send(rider.withKey("twin"), "UNREACHABLE"))))
                .containsOnlyOnce("applied")
                .containsOnly("applied", "duplicate");
        assertThat(order.view().number("contactAttempts")).isOne();
    }

    @Test
    void aKeyIsNeededAndMustBeShort() {
        var body = HttpRequest.BodyPublishers.ofString(town.errand().toString());
        assertRefused(customer.client().send("POST", "/errands", body), 400, "IDEMPOTENCY_KEY_MISSING");
        assertRefused(customer.withKey("\"\"").client().send("POST", "/errands", body), 400, "IDEMPOTENCY_KEY_MISSING");
        assertInvalid(customer.withKey("k".repeat(256)).client().send("POST", "/errands", body), "Idempotency-Key");
    }
}
