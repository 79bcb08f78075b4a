package dev.baton.wechat.miniprogram;

import static java.util.Objects.requireNonNullElse;

import dev.baton.core.Caller;
import dev.baton.core.Role;
import dev.baton.parties.access.Revocations;
import dev.baton.parties.application.Applications;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Rows;
import dev.baton.platform.database.Transactions;
import dev.baton.platform.stafflog.StaffAction;
import dev.baton.platform.stafflog.StaffLog;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Repository;

/** Links each person to their WeChat user (openid). A link is made once, and only an admin can remove it. */
@Repository
public class WechatLinks {

    /**
     * An openid means something only within its app. The union id is the same in all apps of one Open Platform account.
     */
    public record User(
            String appId, String openid, @Nullable String unionId) {}

    private final Jdbc jdbc;
    private final MiniProgramAccount account;
    private final Transactions transactions;
    private final Revocations revocations;
    private final StaffLog log;

    WechatLinks(
            Jdbc jdbc, MiniProgramAccount account, Transactions transactions, Revocations revocations, StaffLog log) {
        this.jdbc = jdbc;
        this.account = account;
        this.transactions = transactions;
        this.revocations = revocations;
        this.log = log;
    }

    Optional<Caller> find(Role role, String openid) {
        return jdbc.sql(
                        "select subject from wechat_link where role = ? and openid = ? union all select subject from wechat_alias where role = ? and openid = ? limit 1",
                        role,
                        openid,
                        role,
                        openid)
                .optional((row, n) -> new Caller(Rows.id(row, "subject"), role));
    }

    public Optional<User> userOf(Caller person) {
        return linkOf(person).optional(User.class);
    }

    /** The query waits for the transaction's next round trip. */
    void ifLinked(Caller person, Consumer<User> then) {
        linkOf(person).queue(User.class, users -> users.forEach(then));
    }

    private Jdbc.Sql linkOf(Caller person) {
        return jdbc.sql(
                        "select coalesce(app_id, ?) as app_id, openid, union_id from wechat_link where role = ? and subject = ?")
                .params(account.appId(), person.role(), person.subject());
    }

    /** The person's user in this app, if they have signed in there. */
    public Optional<User> userOf(Caller person, String appId) {
        return userOf(person)
                .flatMap(linked -> linked.appId().equals(appId)
                        ? Optional.of(linked)
                        : jdbc.sql(
                                        "select openid from wechat_alias where role = ? and subject = ? and app_id = ?",
                                        person.role(),
                                        person.subject(),
                                        appId)
                                .optional((row, n) -> new User(appId, row.getString("openid"), linked.unionId())));
    }

    /** Finds whoever has this user's union id in another app, and remembers them in this one. */
    Optional<Caller> findInOtherApps(Role role, User user) {
        jdbc.sql("""
    insert into wechat_alias (role, subject, app_id, openid)
    select role, subject, ?, ? from wechat_link where role = ? and union_id = ? and openid <> ? order by subject limit 1
    on conflict do nothing""")
                .params(user.appId(), user.openid(), role)
                .nullableParam(Types.VARCHAR, user.unionId())
                .param(user.openid())
                .update();
        return find(role, user.openid());
    }

    /** A new courier is the WeChat user who has applied, whatever phone they gave. */
    @EventListener
    void linkCourier(Applications.Approved approved) {
        userOf(approved.applicant()).ifPresent(user -> link(Caller.courier(approved.courierId()), user));
    }

    /** A union id appears only once the operator has bound the app to an Open Platform account. */
    void refresh(User user) {
        jdbc.sql("update wechat_link set union_id = ? where role = any (?) and openid = ? and union_id is null")
                .params(user.unionId(), List.of(Role.values()), user.openid())
                .update();
    }

    /**
     * Returns the person to whom this openid is now linked, or empty if {@code person} is already linked to another
     * openid.
     */
    Optional<Caller> link(Caller person, User user) {
        return transactions.run(() -> {
            // Two first logins at once, in two apps, must not make two people of one.
            jdbc.lock("wechat " + requireNonNullElse(user.unionId(), user.openid()));
            return findInOtherApps(person.role(), user).or(() -> {
                jdbc.sql(
                                "insert into wechat_link (role, openid, subject, app_id, union_id) values (?, ?, ?, ?, ?) on conflict do nothing")
                        .params(person.role(), user.openid(), person.subject(), user.appId())
                        .nullableParam(Types.VARCHAR, user.unionId())
                        .update();
                return find(person.role(), user.openid());
            });
        });
    }

    /** Also ends the person's tokens, since the wrong WeChat user may hold one. */
    public void undo(Caller person) {
        transactions.run(() -> {
            int undone = jdbc.sql(
                            "delete from wechat_link where role = ? and subject = ?", person.role(), person.subject())
                    .update();
            if (undone > 0) {
                revocations.revoke(person);
                log.record(StaffAction.of(StaffAction.Kind.ACCESS, "UNLINKED", person.value()));
            }
            return undone;
        });
    }
}
