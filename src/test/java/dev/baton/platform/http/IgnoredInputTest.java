package dev.baton.platform.http;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IgnoredInputTest extends BatonTest {
    private static List<String> ignored(Reply reply) {
        return reply.headers()
                .firstValue("Baton-Ignored")
                .map(names -> List.of(names.split(",")))
                .orElse(List.of());
    }

    private List<String> listed(String query) {
        return TestOrder.texts(customer.get(query).ok().list("items"), "status");
    }

    @Test
    void unknownFieldsAndParametersAreNamed() {
        ObjectNode body = town.errand().put("tip", 5).put("备注,\r\n", "x");
        body.withObject("/recipient").putObject("mobile").put("inner", 1);

        Reply placed = customer.client().post("/errands?dryRun=true", body).ok();

        assertThat(ignored(placed)).containsExactlyInAnyOrder("dryRun", "tip", "mobile", "%E5%A4%87%E6%B3%A8%2C%0D%0A");
        assertThat(ignored(new TestErrand(town, placed.text("orderNo")).send(customer, "CANCEL", "why", "x")))
                .containsExactly("why");
        assertThat(ignored(customer.get("/errands?state=PAID&limit=5"))).containsExactly("state");
        assertThat(ignored(
                        dispatcher.get("/desk/orders?status.value=PAID&q.x=1").ok()))
                .containsExactly("status.value", "q.x");
    }

    @Test
    void aRefusalNamesThemTooAndAtMostTwenty() {
        ObjectNode body = json();
        IntStream.range(0, 5_000).forEach(i -> body.put("field" + i, i));

        Reply refused = customer.client().post("/errands", body);

        assertThat(refused.status()).isEqualTo(400);
        assertThat(ignored(refused)).hasSize(20);
    }

    @Test
    void whatIsKnownIsNotNamed() {
        TestErrand order = town.errandAt("ACCEPTED");

        assertThat(List.of(
                        customer.client().post("/errands", town.errand()),
                        order.pickUp(rider),
                        customer.get("/errands?status=PAID&open=true&after=&limit=5"),
                        dispatcher.get("/desk/couriers?online=true&q=x"),
                        dispatcher.get("/desk/orders?courierId=" + rider.id())))
                .allSatisfy(reply -> assertThat(ignored(reply.ok())).isEmpty());
    }

    @Test
    void listsOfOrdersTakeFilters() {
        Stream.of("CREATED", "PAID", "COMPLETED").forEach(town::errandAt);
        town.hailed();
        town.hailed().send(customer, "CANCEL").ok();

        assertThat(listed("/errands?status=PAID")).containsExactly("PAID");
        assertThat(listed("/errands?status=paid,%20Completed")).containsExactly("COMPLETED", "PAID");
        assertThat(listed("/errands?open=true")).containsExactly("PAID", "CREATED");
        assertThat(listed("/errands?open=true&status=COMPLETED")).isEmpty();
        assertThat(listed("/errands?status=&open=")).hasSize(3);
        assertThat(listed("/rides?open=false")).containsExactly("CANCELLED");
        assertInvalid(customer.get("/errands?status=PAYED"), "status");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wgs84", "WGS-84", "bd09ll"})
    void aPointInAnotherSystemIsRefusedWhereverItIsSent(String system) {
        ObjectNode point = json("lng", town.centre.lng(), "lat", town.centre.lat(), "type", system);
        ObjectNode ride = town.centre.ride();
        ride.withObject("/pickup").put("type", system);

        assertInvalid(rider.client().put("/couriers/me/presence", json("position", point)), "position.type");
        assertInvalid(customer.client().post("/quotes", json("pickup", point, "destination", point)), "pickup.type");
        assertInvalid(customer.client().post("/rides", ride), "pickup.type");

        ride.withObject("/pickup").put("type", "gcj02");
        ride.withObject("/destination").put("type", "餐饮服务");
        customer.client().post("/rides", ride).ok();
    }
}
