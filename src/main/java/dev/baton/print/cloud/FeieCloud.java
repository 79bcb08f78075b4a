package dev.baton.print.cloud;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Code;
import dev.baton.core.Sentence;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.JsonHttp;
import dev.baton.platform.support.Secrets;
import dev.baton.print.driver.Cause;
import dev.baton.print.driver.PrinterCloud;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.security.GeneralSecurityException;
import java.security.PublicKey;
import java.security.Signature;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.camunda.bpm.engine.runtime.Job;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.actuate.metrics.http.Outcome;
import org.springframework.stereotype.Component;

/** The Feie cloud. It has no idempotency key, so a job is posted once and only a clear refusal counts as not sent. */
@Component
class FeieCloud implements PrinterCloud {

    private static final Logger log = LoggerFactory.getLogger(FeieCloud.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration LONGEST_LIFE = Duration.ofHours(23);
    private static final int MAX_CONTENT_BYTES = 5000;
    private static final String PRINTED = "1";

    /** A bad parameter or signature, or a printer that is not this account's. */
    private static final Set<Integer> CLEAR_REFUSALS = Set.of(-2, -3, 1001, 1002);

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Reply(
            @JsonProperty(required = true) int ret,
            @Nullable JsonNode data) {

        String text() {
            return ret == 0 && data != null && !data.isNull() ? data.asText() : "";
        }
    }

    /** It never repeats a POST by itself. */
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT.dividedBy(2))
            .build();

    private final FeieAccount account;
    private final @Nullable PublicKey callbackKey;
    private final Clock clock;

    FeieCloud(FeieAccount account, Clock clock) {
        this.account = account;
        this.callbackKey = account.callbackKey().orElse(null);
        this.clock = clock;
    }

    @Override
    public String name() {
        return "FEIE";
    }

    @Override
    public Sentence title() {
        return new Sentence("飞鹅云", "Feie cloud");
    }

    @Override
    public Optional<Outcome> check(Job job) {
        return content(job).getBytes(UTF_8).length > MAX_CONTENT_BYTES
                ? Optional.of(new Impossible(Cause.TOO_LONG))
                : whyNotReady(serial(job)).map(NotSent::new);
    }

    @Override
    public Outcome post(Job job) {
        Instant now = clock.instant();
        Instant dropAt = Collections.min(List.of(
                now.plus(LONGEST_LIFE), Collections.max(List.of(job.expiresAt(), now.plus(TIMEOUT.multipliedBy(3))))));
        var fields = new HashMap<>(Map.of(
                "sn",
                serial(job),
                "content",
                content(job),
                "times",
                "1",
                "expired",
                String.valueOf(dropAt.getEpochSecond())));
        if (account.callbackUrl() != null) {
            fields.put("backurl", account.callbackUrl().toString());
        }
        try {
            Reply reply = call("printMsg", fields);
            if (CLEAR_REFUSALS.contains(reply.ret())) {
                return new NotSent(Cause.NOT_SET_UP);
            }
            return reply.text().isEmpty() ? new Unknown(Cause.NO_PROOF) : new Queued(reply.text());
        } catch (ConnectException | HttpConnectTimeoutException neverConnected) {
            return new NotSent(Cause.NO_CONNECTION);
        } catch (IOException lost) {
            return new Unknown(Cause.CONNECTION_LOST);
        }
    }

    @Override
    public Optional<Boolean> hasPrinted(String vendorId) {
        try {
            return Optional.of(
                            call("queryOrderState", Map.of("orderid", vendorId)).text())
                    .filter(state -> !state.isEmpty())
                    .map(Boolean::valueOf);
        } catch (IOException noAnswer) {
            return Optional.empty();
        }
    }

    @Override
    public Report readCallback(Map<String, String> form) {
        if (!isSigned(form)) {
            throw Code.BAD_SIGNATURE.because("签名不对", "The signature is wrong");
        }
        boolean printed = PRINTED.equals(form.get("status"));
        return new Report(printed ? Fields.required("orderId", form.get("orderId")) : null, "SUCCESS");
    }

    private boolean isSigned(Map<String, String> form) {
        String signed = new TreeMap<>(form)
                .entrySet().stream()
                        .filter(field -> !field.getKey().equals("sign")
                                && !field.getValue().isEmpty())
                        .map(field -> field.getKey() + "=" + field.getValue())
                        .collect(Collectors.joining("&"));
        try {
            Signature rsa = Signature.getInstance("SHA256withRSA");
            rsa.initVerify(callbackKey);
            rsa.update(signed.getBytes(UTF_8));
            return rsa.verify(Base64.getDecoder().decode(form.getOrDefault("sign", "")));
        } catch (GeneralSecurityException | IllegalArgumentException noKeyOrNoSignature) {
            return false;
        }
    }

    private static String content(Job job) {
        return FeieMarkup.of(job.copy(), job.printer().columns());
    }

    private static String serial(Job job) {
        return requireNonNull(job.printer().serial());
    }

    /** The cloud would queue a job for a printer that is off, and then nobody could say what became of it. */
    private Optional<Cause> whyNotReady(String serial) {
        if (account.user() == null || account.key() == null) {
            return Optional.of(Cause.NOT_SET_UP);
        }
        try {
            Reply status = call("queryPrinterStatus", Map.of("sn", serial));
            if (CLEAR_REFUSALS.contains(status.ret())) {
                return Optional.of(Cause.NOT_SET_UP);
            }
            if (status.text().contains("不正常")) {
                return Optional.of(Cause.OUT_OF_PAPER);
            }
            return status.text().contains("正常") ? Optional.empty() : Optional.of(Cause.NO_CONNECTION);
        } catch (IOException noAnswer) {
            return Optional.of(Cause.NO_CONNECTION);
        }
    }

    private Reply call(String name, Map<String, String> fields) throws IOException {
        String now = String.valueOf(clock.instant().getEpochSecond());
        var form = new HashMap<>(fields);
        form.putAll(Map.of(
                "apiname",
                "Open_" + name,
                "user",
                String.valueOf(account.user()),
                "stime",
                now,
                "sig",
                Secrets.sha1Hex((account.user() + account.key() + now).getBytes(UTF_8))));
        var request = HttpRequest.newBuilder(
                        account.pathPerCall() ? account.url().resolve(name) : account.url())
                .header("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8")
                .POST(HttpRequest.BodyPublishers.ofString(form.entrySet().stream()
                        .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
                        .collect(Collectors.joining("&"))));
        Reply reply = JsonHttp.json(http, request.build(), TIMEOUT, Reply.class);
        if (reply.ret() != 0) {
            log.warn("Feie answered {} with {}", name, reply.ret());
        }
        return reply;
    }
}
