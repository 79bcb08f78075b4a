package dev.baton.platform.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Sends an HTTP request and parses its JSON response. */
public final class JsonHttp {

    private JsonHttp() {}

    /**
     * The time limit also covers the body, unlike the client's own timeout. An unparsable response throws
     * {@link IOException}, just as a missing one does.
     */
    public static <T> T json(HttpClient http, HttpRequest request, Duration within, Class<T> answer)
            throws IOException {
        CompletableFuture<HttpResponse<String>> response =
                http.sendAsync(request, HttpResponse.BodyHandlers.ofString(UTF_8));
        try {
            return Optional.ofNullable(Json.read(
                            response.get(within.toMillis(), TimeUnit.MILLISECONDS)
                                    .body(),
                            answer))
                    .orElseThrow(() -> new IOException("An empty answer"));
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof IOException cause ? cause : new IOException(failed);
        } catch (TimeoutException | UncheckedIOException noAnswer) {
            throw new IOException(noAnswer);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
        } finally {
            response.cancel(true);
        }
    }
}
