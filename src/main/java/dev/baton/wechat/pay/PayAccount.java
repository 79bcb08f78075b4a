package dev.baton.wechat.pay;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.wechat.pay.java.core.RSAPublicKeyConfig;
import dev.baton.core.Bilingual;
import dev.baton.platform.http.Routes;
import dev.baton.wechat.SettingsCheck;
import dev.baton.wechat.miniprogram.MiniProgramAccount;
import java.net.URI;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.time.Duration;
import java.util.Optional;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The operator's WeChat Pay merchant account, in WeChat's public-key mode.
 *
 * @param serialNumber the serial number of the merchant's certificate
 * @param privateKey the path of that certificate's private key
 * @param publicKey the path of WeChat's public key
 * @param transferSceneId if set, withdrawals are paid through WeChat
 */
@ConfigurationProperties("baton.wechat.pay")
record PayAccount(
        @DefaultValue("") String merchantId,
        @DefaultValue("") String serialNumber,
        @DefaultValue("") String privateKey,
        @DefaultValue("") String apiV3Key,
        @DefaultValue("") String publicKeyId,
        @DefaultValue("") String publicKey,
        @DefaultValue("") String notifyUrl,
        @DefaultValue("") String transferSceneId,
        @DefaultValue("https://api.mch.weixin.qq.com") URI url,
        @DefaultValue("10s") Duration timeout) {

    static final String CALLBACK = Routes.PREFIX + "/callbacks/wechat-pay";

    boolean isSet() {
        return !String.join(
                        "",
                        merchantId,
                        serialNumber,
                        privateKey,
                        apiV3Key,
                        publicKeyId,
                        publicKey,
                        notifyUrl,
                        transferSceneId)
                .isBlank();
    }

    /** Builds the SDK's key configuration, or aborts startup with a list of every wrong setting. */
    RSAPublicKeyConfig keys(MiniProgramAccount app) {
        var list = new SettingsCheck();
        app.check(list);
        list.require(
                "pay.merchant-id", merchantId.matches("[0-9]{6,32}"), "须为数字商户号", "must be the merchant id, in digits");
        list.require(
                "pay.serial-number",
                serialNumber.matches("\\p{XDigit}+"),
                "须为商户证书的十六进制序列号",
                "must be the hexadecimal serial of the merchant's certificate");
        Optional<PrivateKey> merchantsKey = KeyFile.privateKey("pay.private-key", privateKey, list);
        list.require(
                "pay.api-v3-key",
                apiV3Key.getBytes(UTF_8).length == 32,
                "须为 32 个字符的 APIv3 密钥",
                "must be the APIv3 key of 32 characters");
        list.require(
                "pay.public-key-id",
                publicKeyId.startsWith("PUB_KEY_ID_"),
                "须以 PUB_KEY_ID_ 开头",
                "must begin with PUB_KEY_ID_");
        Optional<PublicKey> wechatsKey = KeyFile.publicKey("pay.public-key", publicKey, list);
        list.require(
                "pay.notify-url",
                notifyUrl.matches("https://[^?#\\s/]+/[^?#\\s]+"),
                new Bilingual("须为通向 %s 的 https 地址，不带参数", "must be an https address that leads to %s, without a query")
                        .with(CALLBACK));
        list.failIfAny();
        return new RSAPublicKeyConfig.Builder()
                .merchantId(merchantId)
                .merchantSerialNumber(serialNumber)
                .privateKey(merchantsKey.orElseThrow())
                .apiV3Key(apiV3Key)
                .publicKeyId(publicKeyId)
                .publicKey(wechatsKey.orElseThrow())
                .build();
    }

    @Override
    public String toString() {
        return "PayAccount[" + merchantId + "]";
    }
}
