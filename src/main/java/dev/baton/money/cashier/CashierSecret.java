package dev.baton.money.cashier;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.EmptyWebhookSecretException;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.platform.database.DataFolder;
import dev.baton.platform.support.CannotStart;
import dev.baton.platform.support.Secrets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** The secret with which the cashier (the operator's own payment service) signs its callbacks. */
@Component
public class CashierSecret {

    private static final int MIN_BYTES = 24;

    private final String secret;
    private final Webhook verifier;

    CashierSecret(@Value("${baton.payment.secret:}") String configured, DataFolder folder) {
        this.secret =
                configured.isBlank() ? folder.secret("payment-secret", Secrets::newWebhookSecret) : configured.strip();
        this.verifier = verifier(secret);
    }

    private static Webhook verifier(String secret) {
        try {
            byte[] key = Base64.getDecoder().decode(secret.replaceFirst("^whsec_", ""));
            org.springframework.util.Assert.isTrue(key.length >= MIN_BYTES, "Too short");
            return new Webhook(key);
        } catch (IllegalArgumentException | EmptyWebhookSecretException unusable) {
            throw new CannotStart(
                    new Bilingual(
                                    "baton.payment.secret 须为 whsec_ 加上至少 %s 个随机字节的 Base64。",
                                    "baton.payment.secret must be whsec_ followed by the Base64 of at least %s random bytes.")
                            .with(MIN_BYTES),
                    new Bilingual("删除该设置即可自动生成。", "Leave it unset to have one generated."));
        }
    }

    /** Refuses a wrong signature, or a timestamp that is more than five minutes off. */
    public void verify(String body, Map<String, List<String>> headers) {
        try {
            verifier.verify(body, headers);
        } catch (WebhookVerificationException forged) {
            throw Code.BAD_SIGNATURE.because("签名不对或时间戳已过期", "The signature is wrong, or its timestamp is stale");
        }
    }

    /** Exposes the secret to the sample profile, whose drill simulates the cashier. */
    public String reveal() {
        return secret;
    }
}
