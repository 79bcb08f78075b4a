package dev.baton.grab;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.SocketClient;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pushed change must leave a rider's list as a fresh reading of the pool would. */
class PoolPushTest extends BatonTest {

    @Test
    void anOfferComesWithItsSignalAndIsTakenAwayAgain() {
        SocketClient socket = listen(otherRider);

        TestErrand order = town.errandAt("PAID");

        JsonNode frame = about(order, socket);
        assertThat(frame.at("/offers/0/earningFen").asLong()).isEqualTo(240);
        assertThat(frame.path("offers").toString()).doesNotContain("A-17", "13800001234");
        assertThat(TestOrder.texts(otherRider.get("/pool").list("items"), "orderNo"))
                .containsExactly(order.no)
                .isEqualTo(offered(frame));
        order.send(rider, "ACCEPT").ok();
        assertThat(offered(about(order, socket))).isEmpty();
    }

    @Test
    void aRiderWhoGaveItBackIsNotOfferedItAgain() {
        SocketClient own = listen(rider);
        SocketClient others = listen(otherRider);
        TestErrand order = town.errandAt("PAID");
        Stream.of(own, others).forEach(socket -> about(order, socket));
        order.send(rider, "ACCEPT").ok();
        Stream.of(own, others).forEach(socket -> about(order, socket));

        order.send(rider, "RELEASE").ok();

        assertThat(offered(about(order, own))).isEmpty();
        assertThat(offered(about(order, others))).containsExactly(order.no);
    }

    @ParameterizedTest
    @ValueSource(strings = {"full", "blocked", "in debt"})
    void whoeverMayNotTakeItIsNotOfferedIt(String hindrance) {
        SocketClient own = listen(rider);
        SocketClient others = listen(otherRider);
        switch (hindrance) {
            case "full" -> {
                town.change(rider, "capacity", 1);
                town.errandAt("ACCEPTED");
            }
            case "blocked" -> town.change(rider, "accountBlocked", true);
            default -> town.adjust("COURIER", rider.id(), -1).ok();
        }

        TestErrand purchase = town.placed(town.errand().put("type", "BUY").put("goodsFen", 1000))
                .reach("PAID");

        assertThat(offered(about(purchase, own))).isEmpty();
        assertThat(offered(about(purchase, others))).containsExactly(purchase.no);
    }

    /** Past its first signal, with which a change would be merged. */
    private SocketClient listen(Town.Person courier) {
        SocketClient socket = town.listen(courier);
        socket.await("pool.changed");
        return socket;
    }

    private static JsonNode about(TestErrand order, SocketClient socket) {
        return socket.await(frame -> frame.path("orderNos").toString().contains(order.no));
    }

    private static List<String> offered(JsonNode frame) {
        return frame.path("offers").findValuesAsText("orderNo");
    }
}
