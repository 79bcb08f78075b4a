package dev.baton.platform.engine.console;

import dev.baton.core.TypedInput;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.engine.correlation.EngineInterceptor;
import dev.baton.platform.support.TokenBuckets;
import io.github.bucket4j.Bucket;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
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
 * would let anyone lock the operator's back end out permanently with ten wrong guesses.
 */
@Component
public class SignInInterceptor extends EngineInterceptor {

    private static final int GUESSES_A_MINUTE = 10;

    /** Has entries only for existing accounts, so its size is bounded by the number of staff. */
    private final Map<String, Bucket> guesses = new ConcurrentHashMap<>();

    private final Clock clock;
    private final Jdbc jdbc;

    SignInInterceptor(Clock clock, Jdbc jdbc) {
        this.clock = clock;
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
        Bucket left = guesses.computeIfAbsent(
                userId, id -> TokenBuckets.of(GUESSES_A_MINUTE, GUESSES_A_MINUTE, Duration.ofMinutes(1), clock));
        if (left.getAvailableTokens() <= 0) {
            return false;
        }
        boolean right = isPassword(text(command, "password"), user, context.getProcessEngineConfiguration());
        if (!right) {
            // The bucket may go negative, so that concurrent guesses are all counted.
            left.consumeIgnoringRateLimits(1);
        }
        return right;
    }

    static boolean isPassword(String password, User user, ProcessEngineConfigurationImpl engine) {
        String salted = EncryptionUtil.saltPassword(password, ((UserEntity) user).getSalt());
        return user.getPassword() != null && engine.getPasswordManager().check(salted, user.getPassword());
    }
}
