package dev.baton.platform.engine.console;

import dev.baton.core.Bilingual;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.correlation.EngineInterceptor;
import jakarta.ws.rs.core.Response.Status;
import java.util.stream.Stream;
import org.camunda.bpm.engine.authorization.Authorization;
import org.camunda.bpm.engine.impl.cmd.DeleteAuthorizationCmd;
import org.camunda.bpm.engine.impl.cmd.DeleteGroupCmd;
import org.camunda.bpm.engine.impl.cmd.DeleteMembershipCmd;
import org.camunda.bpm.engine.impl.cmd.DeleteUserCmd;
import org.camunda.bpm.engine.impl.cmd.SaveAuthorizationCmd;
import org.camunda.bpm.engine.impl.cmd.SaveUserCmd;
import org.camunda.bpm.engine.impl.interceptor.Command;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.camunda.bpm.engine.rest.exception.RestException;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Enforces the API's rules for staff accounts on Camunda's Admin and Welcome pages too. */
@Component
public class AccountRulesInterceptor extends EngineInterceptor {

    private static final Bilingual ADMIN_STAYS = new Bilingual(
            "不能删除账号 admin、它的身份、管理员的权限或员工组，否则无人能登录",
            "The account admin, its role, the admins' permissions and the staff's groups cannot be removed, or nobody could sign in");
    private static final Bilingual PASSWORD = new Bilingual(
                    "密码须为 %s 至 %s 位，且不能全是空格", "A password must have %s to %s characters, and not only spaces")
            .with(StaffDirectory.SHORTEST_PASSWORD, StaffDirectory.LONGEST_PASSWORD);

    private final Jdbc jdbc;

    AccountRulesInterceptor(Jdbc jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    protected @Nullable Object intercept(Command<?> command, CommandContext context) {
        if (context.getAuthentication() != null) {
            if (locksOut(command) || takesFromAdmins(command)) {
                throw new RestException(Status.FORBIDDEN, ADMIN_STAYS.both());
            }
            if (command instanceof SaveUserCmd) {
                String id = text(command, "user.id");
                StaffDirectory.twinOf(jdbc, id).ifPresent(twin -> {
                    throw new RestException(
                            Status.BAD_REQUEST,
                            new Bilingual("%s %s", "%s %s")
                                    .with(id, StaffDirectory.TWIN.with(twin))
                                    .both());
                });
            }
            if (setsABadPassword(command)) {
                throw new RestException(Status.BAD_REQUEST, PASSWORD.both());
            }
        }
        return next.execute(command);
    }

    private static boolean locksOut(Command<?> command) {
        if (command instanceof DeleteGroupCmd) {
            return Stream.of(StaffGroup.values()).anyMatch(group -> group.id().equals(text(command, "groupId")));
        }
        return (command instanceof DeleteUserCmd
                        || (command instanceof DeleteMembershipCmd
                                && text(command, "groupId").equals(StaffGroup.ADMINS.id())))
                && text(command, "userId").equals(StaffDirectory.ADMIN.value());
    }

    private boolean takesFromAdmins(Command<?> command) {
        if (command instanceof SaveAuthorizationCmd && field(command, "authorization") instanceof Authorization saved) {
            boolean aboutAdmins = StaffGroup.ADMINS.id().equals(saved.getGroupId())
                    || StaffDirectory.ADMIN.value().equals(saved.getUserId());
            return (aboutAdmins && saved.getAuthorizationType() != Authorization.AUTH_TYPE_GRANT)
                    || isAdminsGrant(text(command, "authorization.id"));
        }
        return command instanceof DeleteAuthorizationCmd && isAdminsGrant(text(command, "authorizationId"));
    }

    private boolean isAdminsGrant(String authorizationId) {
        return jdbc.exists(
                "select from act_ru_authorization where id_ = ? and group_id_ = ?",
                authorizationId,
                StaffGroup.ADMINS.id());
    }

    private static boolean setsABadPassword(Command<?> command) {
        return command instanceof SaveUserCmd
                && field(command, "user.newPassword") instanceof String password
                && (password.isBlank()
                        || password.length() < StaffDirectory.SHORTEST_PASSWORD
                        || password.length() > StaffDirectory.LONGEST_PASSWORD);
    }
}
