package dev.baton.notification.webhook.web;

import dev.baton.core.Editable;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.notification.webhook.Endpoint;
import dev.baton.notification.webhook.EndpointChange;
import dev.baton.notification.webhook.WebhookKind;
import dev.baton.notification.webhook.Webhooks;
import dev.baton.platform.http.Allowed;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.net.URI;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Notices")
record WebhookRoutes(Webhooks webhooks, List<WebhookKind> kinds) {

    /** An endpoint without its secret, which only a PUT returns. */
    record WebhookView(Id id, URI url, List<String> types, boolean enabled) implements Editable {
        @Override
        public Endpoint.Settings settings() {
            return new Endpoint.Settings(url, types, enabled);
        }

        static WebhookView of(Endpoint endpoint) {
            return new WebhookView(endpoint.id(), endpoint.url(), endpoint.types(), endpoint.enabled());
        }
    }

    @PutMapping("/webhooks/{id}")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Create or change a webhook", description = "Its secret stays the same.")
    Endpoint putWebhook(@PathVariable Id id, @Valid @RequestBody EndpointChange change) {
        return webhooks.put(id, change);
    }

    @GetMapping("/webhooks/{id}")
    @Allowed(Role.ADMIN)
    @Operation(summary = "Read a webhook")
    WebhookView getWebhook(@PathVariable Id id) {
        return WebhookView.of(webhooks.get(id));
    }

    @GetMapping("/webhooks")
    @Allowed(Role.ADMIN)
    @Operation(summary = "List webhooks")
    Page<WebhookView> listWebhooks(Paging paging) {
        return webhooks.list(paging).map(WebhookView::of);
    }

    @GetMapping("/webhook-types")
    @Allowed(Role.ADMIN)
    @Operation(summary = "List the types that a webhook can ask for")
    Page<String> listWebhookTypes() {
        return Page.whole(
                kinds.stream().flatMap(kind -> kind.types().stream()).sorted().toList());
    }
}
