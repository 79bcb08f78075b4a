package dev.baton.order.enginerest;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.oas.OpenApi30;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestPrint;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.net.http.HttpRequest;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each request and reply is held to Camunda's own OpenAPI document. */
class EngineRestTest extends BatonTest {

    private static final String ROUTE = "/../../engine-rest/message";
    private static final JsonSchemaFactory SCHEMAS = JsonSchemaFactory.getInstance(
            SpecVersion.VersionFlag.V4,
            factory -> factory.metaSchema(OpenApi30.getInstance())
                    .defaultMetaSchemaIri(OpenApi30.getInstance().getIri()));

    private static List<String> breachesOf(String schema, JsonNode value) {
        return SCHEMAS
                .getSchema(
                        SchemaLocation.of("classpath:openapi.json#/components/schemas/" + schema),
                        SchemaValidatorsConfig.builder()
                                .nullableKeywordEnabled(true)
                                .build())
                .validate(value)
                .stream()
                .map(Object::toString)
                .toList();
    }

    private static Reply correlate(Town.Person sender, String businessKey, String name, Object... options) {
        ObjectNode request = json(options).put("messageName", name).put("businessKey", businessKey);
        assertThat(breachesOf("CorrelationMessageDto", request)).isEmpty();
        Reply reply = sender.client().send("POST", ROUTE, HttpRequest.BodyPublishers.ofString(request.toString()));
        if (reply.status() >= 400) {
            assertThat(breachesOf("ExceptionDto", reply.body())).isEmpty();
        } else {
            reply.body()
                    .forEach(result -> assertThat(breachesOf("MessageCorrelationResultWithVariableDto", result))
                            .isEmpty());
        }
        return reply;
    }

    private static String refusal(Reply reply) {
        return reply.status() + " " + reply.text("type");
    }

    @Test
    void theSchemasCanFail() {
        assertThat(breachesOf("CorrelationMessageDto", json("resultEnabled", "yes")))
                .hasSize(1);
    }

    @Test
    void anAppForCamundaDrivesAnOrder() {
        TestErrand order = town.errandAt("PAID");
        String instance = baton.instancesOf(order.no).stream()
                .filter(each -> each.getProcessDefinitionId().startsWith("errand:"))
                .findAny()
                .orElseThrow()
                .getId();
        ObjectNode scan = json(
                "pickupCode",
                json("value", "A-17", "type", "String"),
                "parcelCount",
                json("value", 1, "type", "Integer"));

        assertThat(correlate(rider, order.no, "ACCEPT", "all", false, "tenantId", null)
                        .status())
                .isEqualTo(204);
        Reply picked = correlate(rider, order.no, "PICKUP", "processVariables", scan, "resultEnabled", true);
        Reply again = correlate(rider, order.no, "PICKUP", "processVariables", scan);

        assertThat(picked.text("0/resultType") + " " + picked.text("0/execution/processInstanceId"))
                .isEqualTo("Execution " + instance);
        assertThat(again.status() + " " + again.headers().allValues("Baton-Duplicate"))
                .isEqualTo("204 [true]");
        assertThat(order.events()).containsExactly("CREATE", "PAY", "ACCEPT", "PICKUP");
        assertThat(baton.engine.getRuntimeService().getVariables(instance)).isEmpty();
    }

    @Test
    void batonsRulesHold() {
        TestErrand order = town.errandAt("ACCEPTED");

        assertThat(refusal(correlate(rider, order.no, "SETTLE"))).isEqualTo("409 OUT_OF_ORDER");
        assertThat(correlate(otherRider, order.no, "RELEASE").status()).isEqualTo(403);
        assertThat(refusal(correlate(customer, order.no, "PAY"))).startsWith("40");
        assertThat(refusal(correlate(rider, "E-none", "SETTLE"))).isEqualTo("404 NOT_FOUND");
        assertThat(correlate(new Town.Person("", Client.anonymous(baton.address)), order.no, "CANCEL")
                        .status())
                .isEqualTo(401);
        assertThat(order.status()).isEqualTo("ACCEPTED");
    }

    @Test
    void aTicketsReportGoesTheSameWay() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        TestPrint ticket = TestPrint.registered(baton, shop, "p");

        assertThat(correlate(new Town.Person(shop.id(), shop.client()), ticket.id(), "CONFIRM")
                        .status())
                .isEqualTo(204);
        assertThat(ticket.state()).isEqualTo("CONFIRMED");
    }

    @Test
    void anOptionThatIsNotHonouredIsRefusedByName() {
        TestErrand order = town.errandAt("PAID");
        ObjectNode variables = json("a", json("value", 1));

        json(
                        "all",
                        true,
                        "tenantId",
                        "t",
                        "processInstanceId",
                        "1",
                        "correlationKeys",
                        variables,
                        "localCorrelationKeys",
                        variables,
                        "processVariablesLocal",
                        variables,
                        "processVariablesToTriggeredScope",
                        variables,
                        "variablesInResultEnabled",
                        true)
                .forEachEntry((option, value) -> {
                    Reply reply = correlate(rider, order.no, "ACCEPT", option, value);
                    assertThat(refusal(reply)).isEqualTo("400 INVALID_REQUEST");
                    assertThat(reply.text("message")).contains(option);
                });
        assertThat(order.status()).isEqualTo("PAID");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/process-instance", "/message/x"})
    void anyOtherPathPointsToTheApi(String path) {
        assertThat(List.of(admin, Client.anonymous(baton.address)))
                .map(client -> client.get("/../../engine-rest" + path))
                .allSatisfy(reply -> assertThat(reply.status() + " " + reply.text("message"))
                        .startsWith("404")
                        .contains("/api/v1"));
    }

    @Test
    void camundasOwnTypesAreRead() {
        TestErrand errand = town.errandAt("PAID");
        String day = LocalDate.now(ZoneOffset.UTC).plusDays(2).toString();
        Town.Person driver = town.hireDriver(100);
        TestRide ride = town.hailed().reach("AWAIT_CAR", driver);
        Function<ObjectNode, ObjectNode> position = variable -> json("position", variable);
        String here = town.centre.json().toString();

        correlate(
                        customer,
                        errand.no,
                        "RESCHEDULE",
                        "processVariables",
                        json("appointmentAt", json("type", "Date", "value", day + "T18:00:00.000+0800")))
                .ok();
        assertThat(correlate(
                                driver,
                                ride.no,
                                "ARRIVE",
                                "processVariables",
                                position.apply(json("type", "Object", "value", "rO0ABXQ=")))
                        .text("message"))
                .contains("application/json");
        correlate(driver, ride.no, "ARRIVE", "processVariables", position.apply(json("type", "Json", "value", here)))
                .ok();
        correlate(
                        driver,
                        ride.no,
                        "START",
                        "processVariables",
                        position.apply(json(
                                "type",
                                "Object",
                                "value",
                                here,
                                "valueInfo",
                                json("serializationDataFormat", "application/json"))))
                .ok();

        assertThat(errand.view().text("appointmentAt") + " " + ride.status())
                .isEqualTo(day + "T18:00:00+08:00 IN_SERVICE");
    }
}
