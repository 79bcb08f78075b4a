package dev.baton.print.cloud;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.platform.support.Fields;
import dev.baton.print.driver.CallingCloud;
import dev.baton.print.driver.Cause;
import dev.baton.print.paper.Glyphs;
import dev.baton.print.paper.Layout;
import dev.baton.print.paper.Sheet;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.camunda.bpm.engine.runtime.Job;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.actuate.metrics.http.Outcome;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;
import org.springframework.util.DigestUtils;
import org.springframework.util.StringUtils;

/** The Yilianyun cloud, in either of its two API versions. The first sends numbers as strings. */
@Component
record YilianyunCloud(CloudHttp http, CloudTokens tokens, Account account, Clock clock) implements CallingCloud {
    private static final Logger log = LoggerFactory.getLogger(YilianyunCloud.class);

    /** "@@2" at the start of a line enlarges it. */
    private static final UnaryOperator<String> ESCAPE = Glyphs.widening("<>@");

    private static final Map<String, JobState> STATES =
            Map.of("0", JobState.QUEUED, "1", JobState.PRINTED, "2", JobState.CANCELLED);

    /** A bad client, printer, permission, signature, field or request id, in the first version. */
    private static final Set<Integer> CLEAR_REFUSALS = Set.of(2, 5, 8, 10, 11, 12, 33);

    /**
     * @param renewOn the error codes that mean a refused token. The second version's are not published.
     * @param maxBytes the cloud's own limit is not published
     */
    @ConfigurationProperties("baton.yilianyun")
    record Account(
            @DefaultValue("") String clientId,
            @DefaultValue("") String clientSecret,
            @DefaultValue("https://open-api.10ss.net") URI url,
            @DefaultValue Set<Integer> renewOn,
            @DefaultValue("12000") int maxBytes) {
        /** The second version has renumbered its errors, so none of the first's is read into them. */
        boolean isFirstVersion() {
            return !url.getPath().contains("/v2");
        }

        boolean refusesToken(int error) {
            return (renewOn.isEmpty() && isFirstVersion() ? Set.of(14, 18) : renewOn).contains(error);
        }

        boolean isSet() {
            return !clientId.isBlank() && !clientSecret.isBlank();
        }

        @Override
        public String toString() {
            return "Yilianyun account " + clientId;
        }
    }

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Reply(
            @JsonProperty(required = true) int error,
            @JsonProperty("error_description") @Nullable String description,
            @Nullable JsonNode body) {
        /** Stands for a call that was not made, for want of an account or a token. */
        static final Reply NO_ACCOUNT = new Reply(2, null, null);

        Optional<JsonNode> answer() {
            return Optional.ofNullable(error == 0 ? body : null);
        }

        String text(String field) {
            return answer().map(fields -> fields.path(field).asText("")).orElse("");
        }
    }

    @Override
    public String name() {
        return "YILIANYUN";
    }

    @Override
    public Bilingual title() {
        return new Bilingual("易联云", "Yilianyun cloud");
    }

    @Override
    public boolean hasAccount() {
        return account.isSet();
    }

    @Override
    public boolean takesAKey() {
        return true;
    }

    @Override
    public void bind(String serial, String key) throws IOException {
        Reply reply = call("/printer/addprinter", Map.of("machine_code", serial, "msign", key));
        if (reply.error() != 0) {
            throw Refusal.invalid(
                    "key",
                    "未被易联云接受：%s %s",
                    "is not accepted by Yilianyun: %s %s",
                    reply.error(),
                    requireNonNullElse(reply.description(), ""));
        }
    }

    @Override
    public int maxBytes() {
        return account.maxBytes();
    }

    /** Headlines are centred with spaces, since the cloud reads only 25 alignment tags in a job. */
    @Override
    public String markup(Layout.Copy copy, int columns) {
        Sheet sheet = copy.on(columns, ESCAPE);
        return sheet.join(row -> switch (row.style()) {
                            case PLAIN -> row.text();
                            case BOLD -> "<FB>" + row.text() + "</FB>";
                            case HEADLINE ->
                                "<FS2>" + " ".repeat((columns / 2 - Glyphs.width(row.text())) / 2) + row.text()
                                        + "</FS2>";
                        }
                        + "\n")
                + "<QR>" + sheet.qrCode() + "</QR>";
    }

    @Override
    public Optional<Cause> statusOf(String serial) throws IOException {
        Reply status = call("/printer/getprintstatus", Map.of("machine_code", serial));
        return switch (status.text("state")) {
            case "1" -> Optional.empty();
            case "2" -> Optional.of(Cause.OUT_OF_PAPER);
            default -> Optional.of(isRefusal(status) ? Cause.NOT_SET_UP : Cause.NO_CONNECTION);
        };
    }

    @Override
    public Outcome post(Job job, String serial, String markup) throws IOException {
        Reply reply = call(
                "/print/index",
                Map.of("machine_code", serial, "content", markup, "origin_id", job.key(), "idempotence", "1"));
        if (isRefusal(reply)) {
            return new NotSent(Cause.NOT_SET_UP);
        }
        return reply.text("id").isEmpty() ? new Unknown(Cause.NO_PROOF) : new Queued(reply.text("id"));
    }

    @Override
    public boolean findsJobsByKey() {
        return true;
    }

    @Override
    public Optional<JobState> stateOf(Posted job) throws IOException {
        return find(job).map(YilianyunCloud::stateIn);
    }

    private static @Nullable JobState stateIn(JsonNode job) {
        return STATES.get(job.path("status").asText());
    }

    /** The cloud has no expiry, so a job could otherwise print long after its reprint. */
    @Override
    public void cancel(Posted job) throws IOException {
        Optional<JsonNode> queued = find(job).filter(found -> stateIn(found) == JobState.QUEUED);
        if (queued.isPresent()) {
            call(
                    "/printer/cancelone",
                    Map.of(
                            "machine_code",
                            job.serial(),
                            "order_id",
                            queued.get().path("id").asText()));
        }
    }

    @Override
    public String callbackReply() {
        return "{\"data\":\"OK\"}";
    }

    /** An empty form is the cloud's test of the address. */
    @Override
    public News readCallback(Map<String, String> form) {
        if (!form.containsKey("cmd")) {
            return new Nothing();
        }
        byte[] given = form.getOrDefault("sign", "").toLowerCase(Locale.ROOT).getBytes(StandardCharsets.UTF_8);
        if (!account.isSet()
                || !MessageDigest.isEqual(
                        given, sign(form.getOrDefault("push_time", "")).getBytes(StandardCharsets.UTF_8))) {
            throw Code.BAD_SIGNATURE.because("签名不对", "The signature is wrong");
        }
        return "oauth_finish".equals(form.get("cmd"))
                ? new MayHavePrinted(Fields.required("origin_id", form.get("origin_id")))
                : new Nothing();
    }

    /** A job whose reply was lost is looked for among the printer's latest hundred. */
    private Optional<JsonNode> find(Posted job) throws IOException {
        if (job.vendorId() != null) {
            return call("/printer/getorderstatus", Map.of("machine_code", job.serial(), "order_id", job.vendorId()))
                    .answer();
        }
        return call(
                        "/printer/getorderpaginglist",
                        Map.of("machine_code", job.serial(), "page_index", "1", "page_size", "100"))
                .answer()
                .stream()
                .flatMap(list -> list.findParents("origin_id").stream())
                .filter(row -> row.path("origin_id").asText().equals(job.key()))
                .findAny();
    }

    private boolean isRefusal(Reply reply) {
        return reply.equals(Reply.NO_ACCOUNT)
                || account.refusesToken(reply.error())
                || (account.isFirstVersion() && CLEAR_REFUSALS.contains(reply.error()));
    }

    /** A call that is refused for its token has done nothing, so it is made once more with a new one. */
    private Reply call(String path, Map<String, String> fields) throws IOException {
        if (!account.isSet()) {
            return Reply.NO_ACCOUNT;
        }
        String owner = name() + "/" + account.clientId();
        Optional<CloudTokens.Token> token = tokens.find(owner);
        if (token.isPresent()) {
            Reply reply = signed(path, fields, "access_token", token.get().access());
            if (!account.refusesToken(reply.error())) {
                return reply;
            }
        }
        token = tokens.renew(owner, token, this::issueToken);
        return token.isEmpty()
                ? Reply.NO_ACCOUNT
                : signed(path, fields, "access_token", token.get().access());
    }

    private Optional<CloudTokens.Token> issueToken(Optional<String> refreshToken) throws IOException {
        Map<String, String> grant = refreshToken
                .map(refresh -> Map.of("grant_type", "refresh_token", "refresh_token", refresh))
                .orElse(Map.of("grant_type", "client_credentials"));
        Reply reply = signed("/oauth/oauth", grant, "scope", "all");
        return Optional.of(reply.text("access_token"))
                .filter(access -> !access.isEmpty())
                .map(access -> new CloudTokens.Token(
                        access, reply.text("refresh_token").isEmpty() ? null : reply.text("refresh_token")));
    }

    private Reply signed(String path, Map<String, String> fields, String name, String value) throws IOException {
        String now = String.valueOf(clock.instant().getEpochSecond());
        var form = new HashMap<>(fields);
        form.putAll(Map.of(
                name,
                value,
                "client_id",
                account.clientId(),
                "timestamp",
                now,
                "sign",
                sign(now),
                "id",
                UUID.randomUUID().toString()));
        Reply reply = http.postForm(
                URI.create(StringUtils.trimTrailingCharacter(account.url().toString(), '/') + path), form, Reply.class);
        if (reply.error() != 0) {
            log.warn("Yilianyun answered {} with {}: {}", path, reply.error(), reply.description());
        }
        return reply;
    }

    private String sign(String time) {
        return DigestUtils.md5DigestAsHex(
                (account.clientId() + time + account.clientSecret()).getBytes(StandardCharsets.UTF_8));
    }
}
