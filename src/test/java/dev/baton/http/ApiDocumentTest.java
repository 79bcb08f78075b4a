package dev.baton.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.drill.Client;
import dev.baton.errand.ErrandMessage;
import dev.baton.errand.MessageName;
import dev.baton.support.BatonTest;
import org.junit.jupiter.api.Test;

class ApiDocumentTest extends BatonTest {

    private final JsonNode document =
            Client.anonymous(baton.address).get("/../../v3/api-docs").ok().body();

    @Test
    void eachMessageHasItsOwnSchemaAndAnExampleThatBatonReads() {
        JsonNode body = document.path("paths")
                .path("/api/v1/errands/{orderNo}/messages")
                .at("/post/requestBody/content/application~1json");
        assertThat(body.at("/schema/oneOf")).hasSize(MessageName.values().length);

        for (MessageName name : MessageName.values()) {
            JsonNode example = body.at("/examples/" + name + "/value");
            assertThat(baton.bean(Bodies.class)
                            .read(example.toString(), ErrandMessage.class)
                            .name())
                    .isEqualTo(name.name());
            String schema = document.at("/components/schemas/ErrandMessage/discriminator/mapping/" + name)
                    .asText();
            assertThat(document.at(schema.replace("#", "")).path("description").asText())
                    .as(name.name())
                    .isNotBlank();
        }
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
        assertThat(errands.at("/get/parameters").findValuesAsText("name")).containsExactly("after", "limit");
        assertThat(document.at("/components/schemas/NewErrand/properties/campusId/type")
                        .asText())
                .isEqualTo("string");
        assertThat(document.at("/components/schemas/ErrandView/properties/amountFen/type")
                        .asText())
                .isEqualTo("integer");
    }
}
