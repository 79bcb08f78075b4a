package dev.baton.platform.http;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.baton.errand.ErrandMessage;
import dev.baton.order.OrderKind;
import dev.baton.order.command.MessageRule;
import dev.baton.order.command.MessageRules;
import dev.baton.platform.http.input.Bodies;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.SocketClient;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ApiDocumentTest extends BatonTest {

    private final JsonNode document =
            Client.anonymous(baton.address).get("/../../v3/api-docs").ok().body();

    @Test
    void eachMessageHasItsOwnSchemaAndAnExampleThatBatonReads() {
        JsonNode body = document.path("paths")
                .path("/api/v1/errands/{orderNo}/messages")
                .at("/post/requestBody/content/application~1json");
        assertThat(document.at("/components/schemas/ErrandMessage/oneOf")).hasSize(20);
        assertThat(body.path("examples").fieldNames().next()).isEqualTo("ACCEPT");

        for (String name : baton.bean(MessageRules.class).of(OrderKind.ERRAND).stream()
                .map(MessageRule::name)
                .toList()) {
            JsonNode example = body.at("/examples/" + name + "/value");
            assertThat(baton.bean(Bodies.class)
                            .read(example.toString(), ErrandMessage.class)
                            .name())
                    .isEqualTo(name);
            String schema = document.at("/components/schemas/ErrandMessage/discriminator/mapping/" + name)
                    .asText();
            assertThat(document.at(schema.replace("#", "")).path("description").asText())
                    .as(name)
                    .isNotBlank();
        }
    }

    @Test
    void everyExampleFitsItsSchema() {
        document.path("paths").findValues("requestBody").stream()
                .map(body -> body.at("/content/application~1json"))
                .forEach(body -> body.path("examples")
                        .forEach(example -> assertThat(baton.contract.faultsOf(
                                        body.at("/schema/$ref").asText().replaceFirst(".*/", ""),
                                        example.path("value")))
                                .as(example.toString())
                                .isEmpty()));
        document.at("/components/schemas").forEachEntry((name, schema) -> {
            // The contract allows a message no further field, and a scan has two.
            if (schema.path("example").isObject() && !name.equals("Scans")) {
                assertThat(baton.contract.faultsOf(name, schema.path("example")))
                        .as(name)
                        .isEmpty();
            }
        });
    }

    /** Every test's answers are held against the document. This shows that such a check can fail. */
    @Test
    void anAnswerThatDiffersFromTheDocumentIsNoticed() {
        var errand = (ObjectNode) town.placed().view().body();
        Function<JsonNode, List<String>> faults =
                body -> baton.contract.faultsOfAnswer("GET", "/api/v1/errands/{orderNo}", 200, body);

        assertThat(errand.path("courierId").isNull()).isTrue();
        assertThat(faults.apply(errand)).isEmpty();
        assertThat(Stream.<JsonNode>of(
                                errand.deepCopy().without("courierId"),
                                errand.deepCopy().putNull("amountFen"),
                                errand.deepCopy().put("status", "AWAIT_CAR"),
                                errand.deepCopy().put("colour", "red"))
                        .map(faults))
                .allSatisfy(found -> assertThat(found).hasSize(1));
    }

    @Test
    void aScanCarriesItsMessagesFields() {
        ObjectNode scan = json("key", "k", "orderNo", "E1", "name", "DELIVER");
        var lenient = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V202012)
                .getSchema(((ObjectNode) document.deepCopy()).put("$ref", "#/components/schemas/Scan"));

        assertThat(lenient.validate(scan)).isNotEmpty();
        assertThat(lenient.validate(scan.put("buildingId", "12"))).isEmpty();
    }

    @Test
    void whatTheSocketSendsIsDescribed() {
        SocketClient socket = town.listen(rider);
        JsonNode signal = socket.await("pool.changed");
        TestErrand order = town.errandAt("PAID");
        JsonNode offer = socket.await(frame -> frame.path("offers").has(0));
        order.reassign(rider).ok();

        assertThat(List.of(
                        signal,
                        offer,
                        socket.await("errand.assigned"),
                        socket.say("ping").await("pong")))
                .allSatisfy(frame -> assertThat(baton.contract.faultsOf("SocketFrame", frame))
                        .isEmpty());
    }

    @Test
    void onlyAFieldCanBeNullAndNoType() {
        assertThat(document.at("/components/schemas"))
                .noneMatch(schema -> schema.path("type").isArray());
    }

    @Test
    void everyReferenceLeadsSomewhere() {
        assertThat(document.findValuesAsText("$ref"))
                .isNotEmpty()
                .allMatch(reference -> document.at(reference.substring(1)).isObject());
    }

    @Test
    void theConventionsAreWrittenIn() {
        JsonNode errands = document.path("paths").path("/api/v1/errands");
        assertThat(errands.at("/post/parameters").findValuesAsText("name")).containsExactly("Idempotency-Key");
        assertThat(errands.at("/get/parameters").findValuesAsText("name"))
                .containsExactly("status", "open", "after", "limit");
        assertThat(document.at("/components/schemas/NewErrand/properties/campusId/type")
                        .asText())
                .isEqualTo("string");
        assertThat(document.at("/components/schemas/ErrandView/properties/amountFen/type")
                        .asText())
                .isEqualTo("integer");
    }

    @Test
    void aRealParserFindsNoFault() {
        var options = new ParseOptions();
        options.setResolve(true);

        assertThat(new OpenAPIV3Parser()
                        .readContents(document.toString(), List.of(), options)
                        .getMessages())
                .isEmpty();
        document.path("paths")
                .forEach(methods -> methods.forEach(operation -> assertThat(TestOrder.texts(
                                operation.path("parameters").valueStream().toList(), "name"))
                        .doesNotHaveDuplicates()
                        .noneMatch(name -> name.contains("."))));
    }

    @Test
    void everyListAndTextInABodyStatesItsLimit() {
        Map<String, JsonNode> inBodies = new TreeMap<>(ApiFields.of(document));
        // The field that says which kind a body is can only be one of the kinds.
        inBodies.keySet().removeIf(name -> !name.contains(" body") || name.matches(".*>\\.(name|type)"));

        assertThat(inBodies).isNotEmpty().allSatisfy((name, schema) -> {
            String type = schema.path("type").toString();
            assertThat(schema.has("additionalProperties")).as(name).isFalse();
            assertThat(!type.contains("array") || schema.has("maxItems"))
                    .as(name)
                    .isTrue();
            assertThat(!type.contains("string")
                            || Stream.of("maxLength", "enum", "format").anyMatch(schema::has))
                    .as(name)
                    .isTrue();
        });
    }

    @Test
    void eachRouteThatCreatesSomethingDeclaresIt() {
        assertThat(ApiFields.of(document))
                .containsKeys(Stream.of(
                                "/errands",
                                "/rides",
                                "/print-tasks",
                                "/print-tasks/{taskId}/reprints",
                                "/withdrawals",
                                "/reconciliations",
                                "/orders/{orderNo}/refunds",
                                "/orders/{orderNo}/payments")
                        .map(route -> "post " + route + " 201")
                        .toArray(String[]::new));
    }

    @Test
    void everyCoordinateNamesItsSystem() {
        assertThat(ApiFields.of(document).entrySet())
                .filteredOn(field -> field.getKey().matches(".*\\.(lng|lat)"))
                .isNotEmpty()
                .allMatch(field -> field.getValue().path("description").asText().contains("GCJ-02"));
    }
}
