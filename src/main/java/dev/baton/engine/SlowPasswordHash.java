package dev.baton.engine;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.baton.core.Secrets;
import java.time.Duration;
import org.camunda.bpm.engine.impl.digest.PasswordEncryptor;
import org.springframework.security.crypto.password.PasswordEncoder;
import org.springframework.security.crypto.password.Pbkdf2PasswordEncoder;

/** PBKDF2 in place of the engine's single round of SHA-512. */
final class SlowPasswordHash implements PasswordEncryptor {

    private final PasswordEncoder pbkdf2 = Pbkdf2PasswordEncoder.defaultsForSpringSecurity_v5_8();

    /** The operator's back end sends its password with each request for a token, so a match is remembered a while. */
    private final Cache<String, Boolean> matches = Caffeine.newBuilder()
            .maximumSize(1_000)
            .expireAfterWrite(Duration.ofMinutes(10))
            .build();

    @Override
    public String encrypt(String password) {
        return pbkdf2.encode(password);
    }

    @Override
    public boolean check(String password, String hash) {
        return matches.get(Secrets.sha256(hash + password), unseen -> pbkdf2.matches(password, hash) ? true : null)
                != null;
    }

    @Override
    public String hashAlgorithmName() {
        return "PBKDF2";
    }
}
