package dev.baton.notification.webhook;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookSigningException;
import dev.baton.core.Id;
import dev.baton.platform.outbox.OutboxMessage;
import dev.baton.platform.outbox.Transport;
import dev.baton.platform.support.Networks;
import dev.baton.platform.support.NoAnswer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.flywaydb.core.internal.jdbc.Result;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Signs and posts webhooks as the Standard Webhooks specification asks. */
@Component
class WebhookTransport implements Transport {

    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    /** The delays between attempts, about three days in all. */
    private static final List<Duration> PAUSES = Stream.of(
                    "5s", "30s", "5m", "30m", "2h", "5h", "10h", "14h", "20h", "24h")
            .map(DurationStyle::detectAndParse)
            .toList();

    /** Does not follow redirects, which could lead to any address. */
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();

    private final Webhooks webhooks;

    WebhookTransport(Webhooks webhooks) {
        this.webhooks = webhooks;
    }

    @Override
    public String channel() {
        return Webhooks.CHANNEL;
    }

    @Override
    public int batchSize() {
        return 1;
    }

    @Override
    public List<Result> send(List<OutboxMessage> messages) {
        return messages.stream()
                .map(message -> withRetryDelay(post(message), message.attempts()))
                .toList();
    }

    /**
     * Sets a failure's retry delay, with up to 10% jitter so that a recovering receiver does not get all retries at
     * once.
     */
    private static Result withRetryDelay(Result result, int attempts) {
        if (!(result instanceof Failed failed)) {
            return result;
        }
        if (attempts > PAUSES.size()) {
            return new Undeliverable(failed.why());
        }
        Duration pause = PAUSES.get(attempts - 1);
        Duration jittered = pause.plusMillis(ThreadLocalRandom.current().nextLong(pause.toMillis() / 10));
        return new Failed(failed.why(), Collections.max(List.of(jittered, failed.pause())));
    }

    private Result post(OutboxMessage message) {
        Endpoint endpoint = webhooks.get(new Id(message.address()));
        if (!endpoint.enabled()) {
            return new Undeliverable("The endpoint is disabled");
        }
        try {
            if (!Stream.of(InetAddress.getAllByName(endpoint.url().getHost())).allMatch(Networks::isAllowed)) {
                return new Undeliverable("Webhooks may not go to this address");
            }
            // Close the body unread, so that an endless response cannot block this endpoint's other messages.
            HttpResponse<InputStream> response =
                    http.send(signed(message, endpoint), HttpResponse.BodyHandlers.ofInputStream());
            response.body().close();
            return result(response, endpoint);
        } catch (IOException | WebhookSigningException | EmptyWebhookSecretException failure) {
            return new Failed(NoAnswer.because(failure), Duration.ZERO);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            return new Failed("Baton was stopping", Duration.ZERO);
        }
    }

    private static HttpRequest signed(OutboxMessage message, Endpoint endpoint)
            throws WebhookSigningException, EmptyWebhookSecretException {
        String id = message.id().toString();
        // Use the wall clock, since the receiver compares the timestamp with its own clock.
        long now = Instant.now().getEpochSecond();
        return HttpRequest.newBuilder(endpoint.url())
                .timeout(TIMEOUT)
                .header("content-type", "application/json")
                .header("webhook-id", id)
                .header("webhook-timestamp", String.valueOf(now))
                .header("webhook-signature", new Webhook(endpoint.secret()).sign(id, now, message.body()))
                .POST(HttpRequest.BodyPublishers.ofString(message.body()))
                .build();
    }

    private Result result(HttpResponse<?> response, Endpoint endpoint) {
        int status = response.statusCode();
        if (status / 100 == 2) {
            return new Delivered();
        }
        if (status == HttpStatus.GONE.value()) {
            webhooks.put(endpoint.id(), new EndpointChange(null, null, false));
            return new Undeliverable("HTTP 410");
        }
        long retryAfter = response.headers()
                .firstValue("retry-after")
                .filter(seconds -> seconds.matches("[0-9]{1,5}"))
                .map(Long::parseLong)
                .orElse(0L);
        return new Failed("HTTP " + status, Duration.ofSeconds(retryAfter));
    }
}
