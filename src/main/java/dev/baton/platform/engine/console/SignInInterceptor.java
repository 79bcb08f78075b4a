package dev.baton.platform.engine.console;

import dev.baton.core.TypedInput;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.correlation.EngineInterceptor;
import org.camunda.bpm.engine.identity.User;
import org.camunda.bpm.engine.impl.cfg.ProcessEngineConfigurationImpl;
import org.camunda.bpm.engine.impl.cmd.CheckPassword;
import org.camunda.bpm.engine.impl.interceptor.Command;
import org.camunda.bpm.engine.impl.interceptor.CommandContext;
import org.camunda.bpm.engine.impl.persistence.entity.UserEntity;
import org.camunda.bpm.engine.impl.util.EncryptionUtil;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Rate-limits wrong staff passwords, both in Cockpit and in token requests. It replaces the engine's own check, which
 * would let anyone lock an account out permanently with ten wrong guesses.
 */
@Component
public class SignInInterceptor extends EngineInterceptor {

    private final PasswordGuesses guesses;
    private final Jdbc jdbc;

    SignInInterceptor(PasswordGuesses guesses, Jdbc jdbc) {
        this.guesses = guesses;
        this.jdbc = jdbc;
    }

    @Override
    protected @Nullable Object intercept(Command<?> command, CommandContext context) {
        if (!(command instanceof CheckPassword)) {
            return next.execute(command);
        }
        String userId = text(command, "userId");
        User user = TypedInput.isText(userId)
                ? context.getReadOnlyIdentityProvider().findUserById(userId)
                : null;
        if (user == null || jdbc.exists("select from disabled_staff where id = ?", userId)) {
            return false;
        }
        return guesses.attempt(
                userId, () -> isPassword(text(command, "password"), user, context.getProcessEngineConfiguration()));
    }

    static boolean isPassword(String password, User user, ProcessEngineConfigurationImpl engine) {
        String salted = EncryptionUtil.saltPassword(password, ((UserEntity) user).getSalt());
        return user.getPassword() != null && engine.getPasswordManager().check(salted, user.getPassword());
    }
}
