package dev.baton.notification.webhook;

import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Secrets;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Schema(example = """
        {"url": "https://cashier.example/baton", "types": ["refund.requested"]}""")
public record EndpointChange(
        @Nullable @Size(min = 1, max = 2000) String url,
        @Nullable @Size(max = 100) List<@NotNull @Size(min = 1, max = 64) String> types,
        @Nullable Boolean enabled) {

    Endpoint onto(Id id, Optional<Endpoint> stored) {
        return new Endpoint(
                id,
                Fields.required("url", url == null ? null : WebhookUrls.parse(url), stored, Endpoint::url),
                Fields.optional(types, stored, Endpoint::types, List.<String>of()).stream()
                        .map(EndpointChange::type)
                        .distinct()
                        .toList(),
                Fields.optional(enabled, stored, Endpoint::enabled, true),
                stored.map(Endpoint::secret).orElseGet(Secrets::newWebhookSecret));
    }

    private static String type(String typed) {
        String type = TypedInput.fold(typed).toLowerCase(Locale.ROOT);
        if (!type.matches("[a-z_]+\\.[a-z_]+")) {
            throw Refusal.invalid("types", "须为 errand.delivered 这样的类型", "must be types such as errand.delivered");
        }
        return type;
    }
}
