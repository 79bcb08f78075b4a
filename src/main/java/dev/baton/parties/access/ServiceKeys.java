package dev.baton.parties.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.TypedInput;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.platform.support.Secrets;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.stereotype.Repository;

/** Stores service keys. Only a digest of each secret is kept. */
@Repository
public class ServiceKeys {
    private static final String PREFIX = "bsk_";

    @Schema(example = """
            {"name": "小程序后端"}""")
    public record ServiceKeyChange(
            @Nullable @Size(min = 1, max = 64) String name,
            @Nullable Boolean enabled,
            @Nullable @Size(max = 100) List<@NotNull @Size(min = 1, max = 64) String> topics) {

        ServiceKey onto(Id id, Optional<ServiceKey> stored) {
            return new ServiceKey(
                    id,
                    Fields.required("name", name, stored, ServiceKey::name),
                    Fields.optional(enabled, stored, ServiceKey::enabled, true),
                    Fields.optional(topics, stored, ServiceKey::topics, List.<String>of()).stream()
                            .map(TypedInput::tidy)
                            .distinct()
                            .toList());
        }
    }

    public record SavedServiceKey(
            @JsonUnwrapped ServiceKey key,

            @Schema(description = "In the first answer only") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String secret) {
        @Override
        public String toString() {
            return key.toString();
        }
    }

    private static final RowMapper<ServiceKey> KEY = new RecordMapper<>(ServiceKey.class);

    private final Jdbc jdbc;
    private final Transactions transactions;
    private final Revocations revocations;
    private final StaffLog log;

    ServiceKeys(Jdbc jdbc, Transactions transactions, Revocations revocations, StaffLog log) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.revocations = revocations;
        this.log = log;
    }

    public SavedServiceKey put(Id id, ServiceKeyChange change) {
        return transactions.run(() -> {
            Optional<ServiceKey> stored = select("id = ? for no key update", id);
            ServiceKey key = change.onto(id, stored);
            String secret = stored.isEmpty() ? PREFIX + Secrets.newPassword() + Secrets.newPassword() : null;
            if (secret == null) {
                jdbc.sql("update service_key set (name, enabled, topics) = (?, ?, ?) where id = ?")
                        .params(key.name(), key.enabled(), key.topics(), id)
                        .update();
            } else {
                jdbc.sql("insert into service_key (id, name, enabled, topics, secret_sha256) values (?, ?, ?, ?, ?)")
                        .params(id, key.name(), key.enabled(), key.topics(), Secrets.sha256(secret))
                        .update();
            }
            if (!key.enabled()) {
                revocations.revoke(ServiceKey.holder(id));
            }
            log.recordPut("/service-keys/" + id, stored, key);
            return new SavedServiceKey(key, secret);
        });
    }

    public ServiceKey get(Id id) {
        return select("id = ?", id)
                .orElseThrow(() -> Code.NOT_FOUND.because("没有这个服务密钥", "There is no such service key"));
    }

    public Page<ServiceKey> list(Paging paging) {
        return jdbc.sql("select * from service_key where id > ? order by id", paging.afterName())
                .page(paging, KEY, ServiceKey::id);
    }

    /** The enabled key that is this request's bearer. */
    Optional<ServiceKey> bearerOf(HttpServletRequest request) {
        return Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
                .map(header -> header.replaceFirst("(?i)^Bearer +", ""))
                .flatMap(this::withSecret);
    }

    Optional<ServiceKey> withSecret(String secret) {
        return secret.startsWith(PREFIX)
                ? select("enabled and secret_sha256 = ?", Secrets.sha256(secret))
                : Optional.empty();
    }

    private Optional<ServiceKey> select(String condition, Object value) {
        return jdbc.sql("select * from service_key where " + condition, value).optional(KEY);
    }
}
