package dev.baton.print.cloud;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.core.Bilingual;
import dev.baton.platform.support.Json;
import dev.baton.platform.support.Secrets;
import dev.baton.print.driver.Cause;
import dev.baton.print.driver.PrinterCloud;
import dev.baton.print.paper.Glyphs;
import dev.baton.print.paper.Layout;
import dev.baton.print.paper.Sheet;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.camunda.bpm.engine.runtime.Job;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.actuate.metrics.http.Outcome;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** The Xprinter cloud. Its callbacks are not documented, so a job's proof is a query. */
@Component
class XpyunCloud implements PrinterCloud {
    private static final Logger log = LoggerFactory.getLogger(XpyunCloud.class);
    private static final UnaryOperator<String> ESCAPE = Glyphs.widening("<>&");
    /** The only mode in which a job can expire. */
    private static final int QUEUE = 1;

    private static final int VOICE_CANCELLED = 0;
    private static final int VOICE_NEW_ORDER = 2;
    private static final int OFFLINE = 1003;
    private static final int NOT_ADDED = 1004;
    private static final int TOO_LONG = 1007;

    /** A bad parameter, signature or user, or a printer that is not this account's. */
    private static final Set<Integer> NOT_OURS = Set.of(-2, -3, -4, 1001, 1002, 1010);

    /** @param key the account's UserKEY */
    @ConfigurationProperties("baton.xpyun")
    record Account(
            @Nullable String user,
            @Nullable String key,

            @DefaultValue("https://open.xpyun.net/api/openapi/xprinter")
            URI url) {
        @Override
        public String toString() {
            return "Xpyun account " + user;
        }
    }

    private record Print(
            String sn, String content, int copies, int mode, long expiresIn, int voice, String idempotent) {}

    private record Status(String sn) {}

    private record JobQuery(String orderId) {}

    @JsonIgnoreProperties(ignoreUnknown = true)
    private record Reply(
            @JsonProperty(required = true) int code,
            @Nullable String msg,
            @Nullable JsonNode data) {
        String text() {
            return code == 0 && data != null ? data.asText("") : "";
        }
    }

    private final CloudHttp http;
    private final Account account;
    private final Clock clock;
    private final Duration confirmWithin;

    XpyunCloud(
            CloudHttp http,
            Account account,
            Clock clock,
            @Value("${baton.print.confirm-within}") Duration confirmWithin) {
        this.http = http;
        this.account = account;
        this.clock = clock;
        this.confirmWithin = confirmWithin;
    }

    @Override
    public String name() {
        return "XPYUN";
    }

    @Override
    public Bilingual title() {
        return new Bilingual("芯烨云", "Xpyun cloud");
    }

    @Override
    public boolean hasAccount() {
        return account.user() != null && account.key() != null;
    }

    @Override
    public int maxBytes() {
        return 12_000;
    }

    /** The line break goes before a closing tag, and an empty pair of tags is refused. */
    @Override
    public String markup(Layout.Copy copy, int columns) {
        Sheet sheet = copy.on(columns, ESCAPE);
        return sheet.join(row -> switch (row.text().isEmpty() ? Sheet.Style.PLAIN : row.style()) {
                    case PLAIN -> row.text() + "<BR>";
                    case BOLD -> "<BOLD>" + row.text() + "<BR></BOLD>";
                    case HEADLINE -> "<CB>" + row.text() + "<BR></CB>";
                })
                + "<C><QR>" + sheet.qrCode() + "</QR></C>";
    }

    @Override
    public Optional<Cause> statusOf(String serial) throws IOException {
        if (!hasAccount()) {
            return Optional.of(Cause.NOT_SET_UP);
        }
        Reply status = call("queryPrinterStatus", new Status(serial));
        return switch (status.text()) {
            case "1" -> Optional.empty();
            case "2" -> Optional.of(Cause.OUT_OF_PAPER);
            default -> Optional.of(NOT_OURS.contains(status.code()) ? Cause.NOT_SET_UP : Cause.NO_CONNECTION);
        };
    }

    /** Any other code is unknown, among them 1013, which says that the cloud has this key already. */
    @Override
    public Outcome post(Job job, String serial, String markup) throws IOException {
        int voice = job.copy().kind() == Layout.Kind.CANCELLATION ? VOICE_CANCELLED : VOICE_NEW_ORDER;
        Reply reply = call("print", new Print(serial, markup, 1, QUEUE, expiresIn(), voice, job.key()));
        if (NOT_OURS.contains(reply.code())) {
            return new NotSent(Cause.NOT_SET_UP);
        }
        return switch (reply.code()) {
            case OFFLINE -> new NotSent(Cause.NO_CONNECTION);
            case NOT_ADDED -> new Impossible(Cause.REFUSED_BY_CLOUD);
            case TOO_LONG -> new Impossible(Cause.TOO_LONG);
            default -> reply.text().isEmpty() ? new Unknown(Cause.NO_PROOF) : new Queued(reply.text());
        };
    }

    @Override
    public Optional<JobState> stateOf(Posted job) throws IOException {
        return Optional.of(call("queryOrderState", new JobQuery(requireNonNull(job.vendorId())))
                        .text())
                .filter(state -> !state.isEmpty())
                .map(JobState::of);
    }

    /**
     * The cloud cannot cancel one job. So each expires when Baton stops waiting for it, and cannot print after its
     * reprint.
     */
    private long expiresIn() {
        return Math.max(1, Math.min(confirmWithin.toSeconds(), 86_399));
    }

    private Reply call(String name, Record fields) throws IOException {
        String now = String.valueOf(clock.instant().getEpochSecond());
        String sign = Secrets.sha1Hex((account.user() + account.key() + now).getBytes(StandardCharsets.UTF_8));
        Reply reply = http.postJson(
                URI.create(StringUtils.trimTrailingCharacter(account.url().toString(), '/') + "/" + name),
                Json.tree(fields)
                        .put("user", account.user())
                        .put("timestamp", now)
                        .put("sign", sign),
                Reply.class);
        if (reply.code() != 0) {
            log.warn("Xpyun answered {} with {}: {}", name, reply.code(), reply.msg());
        }
        return reply;
    }
}
