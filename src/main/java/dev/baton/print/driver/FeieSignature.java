package dev.baton.print.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.baton.core.Code;
import dev.baton.core.Sentence;
import dev.baton.platform.support.CannotStart;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Checks that a callback is Feie's. */
@Component
public class FeieSignature {

    private final @Nullable PublicKey feie;

    FeieSignature(FeieAccount account) {
        this.feie = account.publicKey() == null ? null : parse(account.publicKey());
    }

    private static PublicKey parse(String text) {
        try {
            return KeyFactory.getInstance("RSA")
                    .generatePublic(new X509EncodedKeySpec(
                            Base64.getMimeDecoder().decode(text.replaceAll("-----[A-Z ]+-----", ""))));
        } catch (GeneralSecurityException | IllegalArgumentException unusable) {
            throw new CannotStart(
                    new Sentence("baton.feie.public-key 不是 RSA 公钥。", "baton.feie.public-key is not an RSA public key."),
                    new Sentence("请从飞鹅开放平台复制公钥。", "Copy it from Feie's console."));
        }
    }

    public void verify(Map<String, String> form) {
        String signed = new TreeMap<>(form)
                .entrySet().stream()
                        .filter(field -> !field.getKey().equals("sign")
                                && !field.getValue().isEmpty())
                        .map(field -> field.getKey() + "=" + field.getValue())
                        .collect(Collectors.joining("&"));
        if (!isSigned(signed, form.getOrDefault("sign", ""))) {
            throw Code.BAD_SIGNATURE.because("签名不对", "The signature is wrong");
        }
    }

    private boolean isSigned(String text, String signature) {
        try {
            Signature rsa = Signature.getInstance("SHA256withRSA");
            rsa.initVerify(feie);
            rsa.update(text.getBytes(UTF_8));
            return rsa.verify(Base64.getDecoder().decode(signature));
        } catch (GeneralSecurityException | IllegalArgumentException noKeyOrNoSignature) {
            return false;
        }
    }
}
