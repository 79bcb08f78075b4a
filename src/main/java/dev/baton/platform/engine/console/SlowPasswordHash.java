package dev.baton.platform.engine.console;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.baton.platform.support.Secrets;
import java.time.Duration;
import org.camunda.bpm.engine.impl.digest.PasswordEncryptor;
import org.springframework.security.crypto.bcrypt.BCryptPasswordEncoder;
import org.springframework.security.crypto.password.PasswordEncoder;

/**
 * Uses bcrypt instead of the engine's single round of SHA-512. Bcrypt reads only 72 bytes, so it is given the
 * password's SHA-256 digest.
 */
public final class SlowPasswordHash implements PasswordEncryptor {
    private static final int COST = 11;

    private final PasswordEncoder bcrypt = new BCryptPasswordEncoder(COST);

    /** Caches successful checks, since a program that signs in as staff sends its password with every token request. */
    private final Cache<String, Boolean> matches = Caffeine.newBuilder()
            .maximumSize(1_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    @Override
    public String encrypt(String password) {
        return bcrypt.encode(Secrets.sha256(password));
    }

    @Override
    public boolean check(String password, String hash) {
        return matches.get(
                        Secrets.sha256(hash + password),
                        unseen -> bcrypt.matches(Secrets.sha256(password), hash) ? true : null)
                != null;
    }

    @Override
    public String hashAlgorithmName() {
        return "BCRYPT";
    }
}
