package dev.baton.notification.webhook.web;

import dev.baton.notification.webhook.EventEnvelope;
import dev.baton.notification.webhook.WebhookKind;
import dev.baton.platform.http.document.DocumentPart;
import dev.baton.platform.http.document.Schemas;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Describes what Baton posts to an operator's endpoints, as a union by {@code type}. */
@Component
class WebhookDocument implements DocumentPart {
    private final List<WebhookKind> kinds;

    WebhookDocument(List<WebhookKind> kinds) {
        this.kinds =
                kinds.stream().sorted(Comparator.comparing(WebhookKind::name)).toList();
    }

    @Override
    public List<Class<?>> records() {
        return Stream.<Class<?>>concat(
                        Stream.of(EventEnvelope.class), kinds.stream().map(WebhookKind::data))
                .toList();
    }

    @Override
    public void describe(OpenAPI document) {
        for (WebhookKind kind : kinds) {
            Schemas.copy(document, "EventEnvelope", kind.name())
                    .addProperty("type", Schemas.text(kind.types()))
                    .addProperty("data", Schemas.reference(kind.data().getSimpleName()));
            document.addWebhooks(kind.name(), new PathItem().post(operationOf(kind)));
        }
        document.getComponents().getSchemas().remove("EventEnvelope");
        document.schema("Webhook", Schemas.oneOf(kinds.stream().map(WebhookKind::name)));
    }

    private static Operation operationOf(WebhookKind kind) {
        var body =
                new Content().addMediaType("application/json", new MediaType().schema(Schemas.reference(kind.name())));
        return new Operation()
                .operationId("receive" + kind.name())
                .summary(kind.summary())
                .description(
                        "Signed as a Standard Webhook, and sent at least once. Deduplicate on the header `webhook-id`.")
                .requestBody(new RequestBody().required(true).content(body))
                .responses(new ApiResponses()
                        .addApiResponse(
                                "200", new ApiResponse().description("Any 2xx within 15 seconds counts as received"))
                        .addApiResponse("410", new ApiResponse().description("Disables the endpoint")));
    }
}
