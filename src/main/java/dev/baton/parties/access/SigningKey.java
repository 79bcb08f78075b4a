package dev.baton.parties.access;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.support.Secrets;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.stereotype.Component;

/** The key that signs tokens. It is stored in the database, so that each node accepts tokens issued by the others. */
@Component
class SigningKey {

    private final SecretKey key;

    SigningKey(Jdbc jdbc) {
        jdbc.sql("insert into signing_key (secret) values (?) on conflict do nothing", Secrets.randomBytes(32))
                .update();
        byte[] secret = jdbc.sql("select secret from signing_key").single(byte[].class);
        this.key = new SecretKeySpec(secret, "HmacSHA256");
    }

    SecretKey get() {
        return key;
    }
}
