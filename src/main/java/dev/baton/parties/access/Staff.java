package dev.baton.parties.access;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.deser.std.StringDeserializer;
import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Code;
import dev.baton.core.Id;
import dev.baton.core.Refusal;
import dev.baton.core.Role;
import dev.baton.parties.campus.Campuses;
import dev.baton.platform.database.DataFolder;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.engine.console.StaffDirectory;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import dev.baton.platform.support.Fields;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.platform.support.Secrets;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Service;

/** Dispatchers' and admins' accounts. The account {@code admin} always exists and is always an admin. */
@Service
public class Staff implements InitializingBean {

    public static final Id ADMIN = StaffDirectory.ADMIN;
    public static final String ADMIN_PASSWORD_FILE = "admin-password";

    private static final Logger log = LoggerFactory.getLogger(Staff.class);

    public record StaffChange(
            @Nullable @Size(min = 1, max = 64) String name,

            @Nullable @Size(min = StaffDirectory.SHORTEST_PASSWORD, max = StaffDirectory.LONGEST_PASSWORD) @JsonDeserialize(using = StringDeserializer.class)
            String password,

            @Nullable Role role,
            @Nullable Boolean enabled,

            @Schema(description = "For a dispatcher. Empty for all") @Nullable @Size(max = 200) List<@NotNull Id> campusIds) {

        @Override
        public String toString() {
            return "StaffChange[%s, %s]".formatted(name, role);
        }
    }

    private final StaffDirectory directory;
    private final Transactions transactions;
    private final DataFolder folder;
    private final String configuredPassword;
    private final Campuses campuses;
    private final Revocations revocations;
    private final StaffLog staffLog;

    Staff(
            StaffDirectory directory,
            Transactions transactions,
            DataFolder folder,
            @Value("${baton.admin.password:}") String configuredPassword,
            Campuses campuses,
            Revocations revocations,
            StaffLog staffLog) {
        this.directory = directory;
        this.transactions = transactions;
        this.folder = folder;
        this.configuredPassword = configuredPassword;
        this.campuses = campuses;
        this.revocations = revocations;
        this.staffLog = staffLog;
    }

    @Override
    public void afterPropertiesSet() {
        transactions.run(() -> {
            directory.prepare();
            Optional<StaffDirectory.Account> admin = directory.find(ADMIN);
            String name = admin.map(StaffDirectory.Account::name).orElse("Admin");
            return directory.save(ADMIN, name, Role.ADMIN, CampusScope.ALL, adminPassword(admin.isPresent()));
        });
    }

    /** A configured password is applied at every start, which is also how to recover from a lost password. */
    private @Nullable String adminPassword(boolean exists) {
        if (!configuredPassword.isBlank()) {
            return configuredPassword;
        }
        if (exists) {
            return null;
        }
        log.info("The password of '{}' is in {}", ADMIN, folder.resolve(ADMIN_PASSWORD_FILE));
        return folder.secret(ADMIN_PASSWORD_FILE, Secrets::newPassword);
    }

    public StaffDirectory.Account put(Id id, StaffChange change) {
        return transactions.run(() -> {
            directory.lock(id);
            Optional<StaffDirectory.Account> stored = directory.find(id);
            String name = Fields.required("name", change.name(), stored, StaffDirectory.Account::name);
            Role role = Fields.required("role", change.role(), stored, StaffDirectory.Account::role);
            directory.twinOf(id).ifPresent(twin -> {
                throw Refusal.invalid("id", StaffDirectory.TWIN.with(twin));
            });
            if (stored.isEmpty() && change.password() == null) {
                throw Refusal.invalid("password", Fields.REQUIRED);
            }
            if (change.password() != null && change.password().isBlank()) {
                throw Refusal.invalid("password", "不能全是空格", "cannot be only spaces");
            }
            List<Role> roles = id.equals(ADMIN) ? List.of(Role.ADMIN) : List.of(Role.DISPATCHER, Role.ADMIN);
            if (!roles.contains(role)) {
                throw Refusal.invalid(
                        "role", Fields.oneOf(roles.stream().map(Role::name).toList()));
            }
            boolean enabled = Fields.optional(change.enabled(), stored, StaffDirectory.Account::enabled, true);
            if (id.equals(ADMIN) && !enabled) {
                throw Refusal.invalid(
                        "enabled",
                        "不能关闭：账号 admin 须始终可用",
                        "cannot be false, because the account admin cannot be disabled");
            }
            directory.setEnabled(id, enabled);
            StaffDirectory.Account saved =
                    directory.save(id, name, role, scopeOf(role, change, stored), change.password());
            stored.ifPresent(before -> noteChange(before, saved));
            staffLog.recordPut("/staff/" + id, stored, saved);
            return saved;
        });
    }

    private void noteChange(StaffDirectory.Account before, StaffDirectory.Account after) {
        if (before.credentialsHash().equals(after.credentialsHash())) {
            return;
        }
        // Without this, the old tokens would work again if the change were undone.
        revocations.revoke(new Caller(before.id(), before.role()));
        if (before.role() == after.role() && before.enabled() == after.enabled()) {
            staffLog.record(StaffAction.of(StaffAction.Kind.ACCESS, "PASSWORD_CHANGED", "/staff/" + after.id()));
        }
    }

    private CampusScope scopeOf(Role role, StaffChange change, Optional<StaffDirectory.Account> stored) {
        if (role != Role.ADMIN) {
            return new CampusScope(
                    Fields.optional(change.campusIds(), stored, StaffDirectory.Account::campusIds, List.<Id>of())
                            .stream()
                            .map(campuses::known)
                            .distinct()
                            .toList());
        }
        if (change.campusIds() != null && !change.campusIds().isEmpty()) {
            throw Refusal.invalid(
                    "campusIds", "只适用于调度员：管理员管理所有校区", "is only for a dispatcher: an admin has every campus");
        }
        return CampusScope.ALL;
    }

    public StaffDirectory.Account get(Id id) {
        return directory
                .find(id)
                .orElseThrow(() -> Code.NOT_FOUND.because("没有这个员工账号", "There is no such staff account"));
    }

    public Page<StaffDirectory.Account> list(Paging paging) {
        return directory.list(paging);
    }
}
