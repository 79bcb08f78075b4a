package dev.baton.parties.access;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.TypedInput;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.RecordMapper;
import dev.baton.platform.database.RecordTable;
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

    private final Transactions transactions;
    private final Revocations revocations;
    private final StaffLog log;
    private final RecordTable<ServiceKey> table;

    ServiceKeys(Jdbc jdbc, Transactions transactions, Revocations revocations, StaffLog log) {
        this.transactions = transactions;
        this.revocations = revocations;
        this.log = log;
        this.table = jdbc.table("service_key", "id", new RecordMapper<>(ServiceKey.class));
    }

    public SavedServiceKey put(Id id, ServiceKeyChange change) {
        return transactions.run(() -> {
            Optional<ServiceKey> stored = table.lock(id).optional();
            ServiceKey key = change.onto(id, stored);
            String secret = PREFIX + Secrets.newPassword() + Secrets.newPassword();
            table.save(stored, key, "secret_sha256", Secrets.sha256(secret));
            if (!key.enabled()) {
                revocations.revoke(ServiceKey.holder(id));
            }
            log.recordPut("/service-keys/" + id, stored, key);
            return new SavedServiceKey(key, stored.isEmpty() ? secret : null);
        });
    }

    public ServiceKey get(Id id) {
        return table.find(id).orElseThrow(() -> Code.NOT_FOUND.because("没有这个服务密钥", "There is no such service key"));
    }

    public Page<ServiceKey> list(Paging paging) {
        return table.page(paging, ServiceKey::id);
    }

    /** The enabled key that is this request's bearer. */
    Optional<ServiceKey> bearerOf(HttpServletRequest request) {
        return Optional.ofNullable(request.getHeader(HttpHeaders.AUTHORIZATION))
                .map(header -> header.replaceFirst("(?i)^Bearer +", ""))
                .flatMap(this::withSecret);
    }

    Optional<ServiceKey> withSecret(String secret) {
        return secret.startsWith(PREFIX)
                ? table.where("enabled and secret_sha256 = ?", Secrets.sha256(secret))
                        .optional()
                : Optional.empty();
    }
}
