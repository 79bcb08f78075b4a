package dev.baton.notification.webhook;

import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import java.net.URI;
import java.net.URISyntaxException;

/** Reads a webhook's URL. */
final class WebhookUrls {

    private WebhookUrls() {}

    static URI parse(String typed) {
        try {
            var url = new URI(TypedInput.tidy(typed));
            if (String.valueOf(url.getScheme()).matches("(?i)https?")
                    && url.getHost() != null
                    && url.getUserInfo() == null
                    && url.getPort() <= 65_535) {
                return url;
            }
        } catch (URISyntaxException malformed) {
            throw Refusal.invalid("url", "不是有效的网址", "is not a valid URL");
        }
        throw Refusal.invalid(
                "url", "须为不含账号密码的 http 或 https 网址", "must be an http or https URL without a user or password");
    }
}
