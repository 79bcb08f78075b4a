package dev.baton.support;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import dev.baton.platform.support.Secrets;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** WeChat Pay's signatures and encryption, written from its documents and not with its SDK. */
public final class WechatWire {
    public static final String MERCHANT = "1900000001";
    public static final String APP = "wx0000000000000001";
    public static final KeyPair MERCHANT_KEYS = Rsa.newKeys();
    public static final KeyPair WECHAT_KEYS = Rsa.newKeys();

    private static final String KEY_ID = "PUB_KEY_ID_0119000000012026";
    private static final String API_KEY = Secrets.newPassword();

    private WechatWire() {}

    static Stream<String> settings() {
        return Stream.of(
                        "merchant-id=" + MERCHANT,
                        "serial-number=5157F09E",
                        "private-key=" + Rsa.pem("PRIVATE", MERCHANT_KEYS.getPrivate()),
                        "api-v3-key=" + API_KEY,
                        "public-key-id=" + KEY_ID,
                        "public-key=" + Rsa.pem("PUBLIC", WECHAT_KEYS.getPublic()),
                        "notify-url=https://baton.example/api/v1/callbacks/wechat-pay",
                        "transfer-scene-id=1005")
                .map("baton.wechat.pay."::concat);
    }

    static boolean isFromTheMerchant(HttpExchange request, String body) {
        Map<String, String> fields = Pattern.compile("(\\w+)=\"([^\"]*)\"")
                .matcher(request.getRequestHeaders().getFirst("Authorization"))
                .results()
                .collect(Collectors.toMap(field -> field.group(1), field -> field.group(2)));
        String signed = String.join(
                "\n",
                request.getRequestMethod(),
                request.getRequestURI().toString(),
                fields.get("timestamp"),
                fields.get("nonce_str"),
                body,
                "");
        return fields.get("mchid").equals(MERCHANT) && Rsa.verify(MERCHANT_KEYS, signed, fields.get("signature"));
    }

    public static Map<String, String> signature(String body, Instant at) {
        String nonce = Secrets.newPassword();
        return Map.of(
                "Wechatpay-Timestamp",
                String.valueOf(at.getEpochSecond()),
                "Wechatpay-Nonce",
                nonce,
                "Wechatpay-Serial",
                KEY_ID,
                "Wechatpay-Signature",
                Rsa.sign(WECHAT_KEYS, at.getEpochSecond() + "\n" + nonce + "\n" + body + "\n"));
    }

    public static String envelope(String event, JsonNode resource) {
        String nonce = Secrets.newPassword().substring(0, 12);
        try {
            Cipher aes = Cipher.getInstance("AES/GCM/NoPadding");
            aes.init(
                    Cipher.ENCRYPT_MODE,
                    new SecretKeySpec(API_KEY.getBytes(UTF_8), "AES"),
                    new GCMParameterSpec(128, nonce.getBytes(UTF_8)));
            aes.updateAAD("transaction".getBytes(UTF_8));
            return json(
                            "id",
                            UUID.randomUUID().toString(),
                            "event_type",
                            event,
                            "resource_type",
                            "encrypt-resource",
                            "resource",
                            json(
                                    "algorithm",
                                    "AEAD_AES_256_GCM",
                                    "associated_data",
                                    "transaction",
                                    "nonce",
                                    nonce,
                                    "ciphertext",
                                    Base64.getEncoder()
                                            .encodeToString(aes.doFinal(
                                                    resource.toString().getBytes(UTF_8)))))
                    .toString();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    public static Reply post(URI baton, String body, Map<String, String> headers) {
        return new Client(baton, headers).post("/callbacks/wechat-pay", body);
    }

    public static Reply notify(URI baton, String event, JsonNode resource) {
        String body = envelope(event, resource);
        return post(baton, body, signature(body, TestBaton.CLOCK.instant()));
    }
}
