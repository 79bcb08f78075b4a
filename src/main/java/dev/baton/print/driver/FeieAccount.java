package dev.baton.print.driver;

import java.net.URI;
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

    @Override
    public String toString() {
        return "FeieAccount[" + user + "]";
    }
}
