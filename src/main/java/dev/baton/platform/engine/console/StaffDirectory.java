package dev.baton.platform.engine.console;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.CampusScope;
import dev.baton.core.Editable;
import dev.baton.core.Id;
import dev.baton.core.Role;
import dev.baton.core.TypedInput;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.engine.correlation.Processes;
import dev.baton.platform.support.Page;
import dev.baton.platform.support.Paging;
import dev.baton.platform.support.Secrets;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.camunda.bpm.engine.IdentityService;
import org.camunda.bpm.engine.authorization.Resources;
import org.camunda.bpm.engine.identity.User;
import org.camunda.bpm.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Repository;

/**
 * Staff accounts are stored in the engine's identity tables, so one account works for the API, Cockpit and Tasklist.
 */
@Repository
public class StaffDirectory {

    /** This account always exists and is always an enabled admin, so nobody can lock everyone out. */
    public static final Id ADMIN = new Id("admin");

    public static final int SHORTEST_PASSWORD = 8;
    public static final int LONGEST_PASSWORD = 128;
    public static final Bilingual TWIN = new Bilingual("与已有的账号 %s 只差大小写", "differs from the account %s only in case");

    /** {@code credentialsHash} changes whenever the password or the role does, and while the account is disabled. */
    public record Account(
            Id id,
            String name,
            Role role,
            boolean enabled,
            @Schema(description = "Empty for all") List<Id> campusIds,
            @JsonIgnore String credentialsHash)
            implements Editable {}

    private static final String CAMPUS_GROUP = "CAMPUS";
    private static final String ACCOUNTS = """
            select u.id_, u.first_, u.pwd_, bool_or(m.group_id_ = '%s') as admin, u.id_ in (select id from disabled_staff) as disabled,
                   array(select campus_id from staff_campus where staff_id = u.id_ order by 1) as campus_ids from act_id_user u join act_id_membership m on m.user_id_ = u.id_ and m.group_id_ in ('%s', '%s', '%s')
            """.formatted(
                    StaffGroup.ADMINS.id(),
                    StaffGroup.ADMINS.id(),
                    StaffGroup.DISPATCHERS.id(),
                    StaffGroup.CAMPUS_DISPATCHERS.id());

    private final Jdbc jdbc;
    private final IdentityService identity;
    private final ProcessEngineConfigurationImpl engine;
    private final StaffPermissions permissions;

    StaffDirectory(
            Jdbc jdbc, IdentityService identity, ProcessEngineConfigurationImpl engine, StaffPermissions permissions) {
        this.jdbc = jdbc;
        this.identity = identity;
        this.engine = engine;
        this.permissions = permissions;
    }

    /**
     * Creates the groups and their permissions. A table lock, held until the transaction ends, serialises nodes that
     * start together.
     */
    public void prepare() {
        jdbc.sql("lock table act_id_group in share row exclusive mode").update();
        permissions.install();
    }

    public Optional<Account> find(Id id) {
        return jdbc.sql(ACCOUNTS + "where u.id_ = ? group by u.id_", id).optional(StaffDirectory::account);
    }

    public CampusScope scopeOf(Id id) {
        return new CampusScope(jdbc.sql("select campus_id from staff_campus where staff_id = ? order by 1", id)
                .list(Id.class));
    }

    public List<Caller> admins() {
        return jdbc.sql(ACCOUNTS + "group by u.id_").list(StaffDirectory::account).stream()
                .filter(account -> account.enabled() && account.role() == Role.ADMIN)
                .map(account -> new Caller(account.id(), Role.ADMIN))
                .toList();
    }

    /** The id itself if the account has been deleted. */
    public String nameOf(Id id) {
        return find(id).map(Account::name).orElse(id.value());
    }

    public Page<Account> list(Paging paging) {
        return jdbc.sql(ACCOUNTS + "where u.id_ > ? group by u.id_ order by u.id_")
                .params(paging.afterName())
                .page(paging, StaffDirectory::account, Account::id);
    }

    public Optional<Account> signIn(Id id, String password) {
        return identity.checkPassword(id.value(), password) ? find(id) : Optional.empty();
    }

    public void setEnabled(Id id, boolean enabled) {
        jdbc.sql(
                        enabled
                                ? "delete from disabled_staff where id = ?"
                                : "insert into disabled_staff values (?) on conflict do nothing")
                .param(id)
                .update();
    }

    /** A null password keeps the current one. */
    public Account save(Id id, String name, Role role, CampusScope scope, @Nullable String password) {
        return Processes.run(() -> {
            User user = requireNonNullElse(
                    identity.createUserQuery().userId(id.value()).singleResult(), identity.newUser(id.value()));
            user.setFirstName(name);
            user.setLastName("");
            // Hashing the same password again would change credentialsHash, and so invalidate the account's tokens.
            if (password != null && !SignInInterceptor.isPassword(password, user, engine)) {
                user.setPassword(password);
            }
            identity.saveUser(user);
            assignGroups(id, role, scope);
            return find(id).orElseThrow();
        });
    }

    /**
     * Claiming a task gives a personal permission on it, which would remain after the dispatcher has left that campus.
     */
    private void giveUpTasks(Id id) {
        jdbc.sql("update act_ru_task set assignee_ = null, rev_ = rev_ + 1 where assignee_ = ?", id)
                .update();
        jdbc.sql("delete from act_ru_authorization where user_id_ = ? and resource_type_ = ?")
                .params(id, Resources.TASK.resourceType())
                .update();
    }

    private void assignGroups(Id id, Role role, CampusScope scope) {
        CampusScope before = scopeOf(id);
        if (scope.isLimited() && !Set.copyOf(scope.campusIds()).equals(Set.copyOf(before.campusIds()))) {
            giveUpTasks(id);
        }
        Stream.concat(
                        Stream.of(StaffGroup.values()).map(StaffGroup::id),
                        before.campusIds().stream().map(StaffGroup::ofCampus))
                .forEach(group -> identity.deleteMembership(id.value(), group));
        jdbc.sql("delete from staff_campus where staff_id = ?", id).update();
        identity.createMembership(
                id.value(), (scope.isLimited() ? StaffGroup.CAMPUS_DISPATCHERS : StaffGroup.of(role)).id());
        for (Id campusId : scope.campusIds()) {
            jdbc.sql("insert into staff_campus values (?, ?)", id, campusId).update();
            permissions.createGroup(StaffGroup.ofCampus(campusId), campusId.value(), CAMPUS_GROUP);
            identity.createMembership(id.value(), StaffGroup.ofCampus(campusId));
        }
    }

    private static Account account(ResultSet row, int n) throws SQLException {
        Role role = (row.getBoolean("admin") ? StaffGroup.ADMINS : StaffGroup.DISPATCHERS).role();
        boolean disabled = row.getBoolean("disabled");
        return new Account(
                Rows.id(row, "id_"),
                row.getString("first_"),
                role,
                !disabled,
                Rows.strings(row, "campus_ids").stream().map(Id::new).toList(),
                Secrets.sha256(role + row.getString("pwd_") + (disabled ? " disabled" : "")));
    }

    /** Until the transaction ends. It covers the id in every case. */
    public void lock(Id id) {
        jdbc.lock("staff " + TypedInput.fold(id.value()));
    }

    /** The account from which a new one with this id would differ only in case. */
    public Optional<Id> twinOf(Id id) {
        return twinOf(jdbc, id.value());
    }

    static Optional<Id> twinOf(Jdbc jdbc, String id) {
        return jdbc.sql(
                        "select id_ from act_id_user where lower(id_) = lower(?) and not exists (select from act_id_user where id_ = ?) limit 1")
                .params(id, id)
                .optional(Id.class);
    }
}
