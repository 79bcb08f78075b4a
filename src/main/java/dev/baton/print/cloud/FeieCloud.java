package dev.baton.print.cloud;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Secrets;
import dev.baton.print.driver.CallingCloud;
import dev.baton.print.driver.Cause;
import dev.baton.print.paper.Glyphs;
import dev.baton.print.paper.Layout;
import dev.baton.print.paper.Sheet;
import java.io.IOException;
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
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.camunda.bpm.engine.runtime.Job;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.actuate.metrics.http.Outcome;
import org.springframework.stereotype.Component;

/** The Feie cloud. It has no idempotency key, so a job is posted once and only a clear refusal counts as not sent. */
@Component
class FeieCloud implements CallingCloud {

    private static final Logger log = LoggerFactory.getLogger(FeieCloud.class);

    private static final Duration LONGEST_LIFE = Duration.ofHours(23);
    private static final UnaryOperator<String> ESCAPE = Glyphs.widening("<>");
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

    private final CloudHttp http;

    private final FeieAccount account;
    private final @Nullable PublicKey callbackKey;
    private final Clock clock;

    FeieCloud(CloudHttp http, FeieAccount account, Clock clock) {
        this.http = http;
        this.account = account;
        this.callbackKey = account.callbackKey().orElse(null);
        this.clock = clock;
    }

    @Override
    public String name() {
        return "FEIE";
    }

    @Override
    public Bilingual title() {
        return new Bilingual("飞鹅云", "Feie cloud");
    }

    @Override
    public boolean hasAccount() {
        return account.user() != null && account.key() != null;
    }

    @Override
    public int maxBytes() {
        return 5_000;
    }

    @Override
    public String markup(Layout.Copy copy, int columns) {
        Sheet sheet = copy.on(columns, ESCAPE);
        return sheet.join(row -> switch (row.style()) {
                            case PLAIN -> row.text();
                            case BOLD -> "<BOLD>" + row.text() + "</BOLD>";
                            case HEADLINE -> "<CB>" + row.text() + "</CB>";
                        }
                        + "<BR>")
                + "<QR>" + sheet.qrCode() + "</QR>";
    }

    @Override
    public Optional<Cause> statusOf(String serial) throws IOException {
        if (!hasAccount()) {
            return Optional.of(Cause.NOT_SET_UP);
        }
        Reply status = call("queryPrinterStatus", Map.of("sn", serial));
        if (CLEAR_REFUSALS.contains(status.ret())) {
            return Optional.of(Cause.NOT_SET_UP);
        }
        if (status.text().contains("不正常")) {
            return Optional.of(Cause.OUT_OF_PAPER);
        }
        return status.text().contains("正常") ? Optional.empty() : Optional.of(Cause.NO_CONNECTION);
    }

    @Override
    public Outcome post(Job job, String serial, String markup) throws IOException {
        Instant now = clock.instant();
        Instant dropAt = Collections.min(List.of(
                now.plus(LONGEST_LIFE),
                Collections.max(List.of(job.expiresAt(), now.plus(CloudHttp.TIMEOUT.multipliedBy(4))))));
        var fields = new HashMap<>(Map.of(
                "sn", serial, "content", markup, "times", "1", "expired", String.valueOf(dropAt.getEpochSecond())));
        if (account.callbackUrl() != null) {
            fields.put("backurl", account.callbackUrl().toString());
        }
        Reply reply = call("printMsg", fields);
        if (CLEAR_REFUSALS.contains(reply.ret())) {
            return new NotSent(Cause.NOT_SET_UP);
        }
        return reply.text().isEmpty() ? new Unknown(Cause.NO_PROOF) : new Queued(reply.text());
    }

    @Override
    public Optional<JobState> stateOf(Posted job) throws IOException {
        return Optional.of(call("queryOrderState", Map.of("orderid", requireNonNull(job.vendorId())))
                        .text())
                .filter(state -> !state.isEmpty())
                .map(JobState::of);
    }

    @Override
    public String callbackReply() {
        return "SUCCESS";
    }

    @Override
    public News readCallback(Map<String, String> form) {
        if (!isSigned(form)) {
            throw Code.BAD_SIGNATURE.because("签名不对", "The signature is wrong");
        }
        return PRINTED.equals(form.get("status"))
                ? new HasPrinted(Fields.required("orderId", form.get("orderId")))
                : new Nothing();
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
        Reply reply =
                http.postForm(account.pathPerCall() ? account.url().resolve(name) : account.url(), form, Reply.class);
        if (reply.ret() != 0) {
            log.warn("Feie answered {} with {}", name, reply.ret());
        }
        return reply;
    }
}
