package dev.baton.print.cloud;

import dev.baton.core.Bilingual;
import dev.baton.platform.support.CannotStart;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The operator's account with the Feie cloud.
 *
 * @param key the account's UKEY, not a printer's key
 * @param pathPerCall whether each call's name is appended to {@code url}, as the newer endpoints want
 * @param publicKey Feie's own, which signs its callbacks, as Base64 or PEM
 */
@ConfigurationProperties("baton.feie")
record FeieAccount(
        @Nullable String user,
        @Nullable String key,
        @DefaultValue("https://api.feieyun.cn/Api/Open/") URI url,
        boolean pathPerCall,
        @Nullable URI callbackUrl,
        @Nullable String publicKey) {

    /** Empty if none is set, in which case every callback is refused. */
    Optional<PublicKey> callbackKey() {
        return Optional.ofNullable(publicKey).map(FeieAccount::parse);
    }

    private static PublicKey parse(String text) {
        try {
            return KeyFactory.getInstance("RSA")
                    .generatePublic(new X509EncodedKeySpec(
                            Base64.getMimeDecoder().decode(text.replaceAll("-----[A-Z ]+-----", ""))));
        } catch (GeneralSecurityException | IllegalArgumentException unusable) {
            throw new CannotStart(
                    new Bilingual(
                            "baton.feie.public-key 不是 RSA 公钥。", "baton.feie.public-key is not an RSA public key."),
                    new Bilingual("请从飞鹅开放平台复制公钥。", "Copy it from Feie's console."));
        }
    }

    @Override
    public String toString() {
        return "FeieAccount[" + user + "]";
    }
}
