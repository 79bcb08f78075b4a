package dev.baton.wechat.pay;

import com.wechat.pay.java.core.util.PemUtil;
import dev.baton.core.BadValue;
import dev.baton.core.Bilingual;
import dev.baton.wechat.SettingsCheck;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Loads a key from the PEM file that a setting names. Errors describe the problem without quoting the key. */
final class KeyFile {
    private KeyFile() {}

    static Optional<PrivateKey> privateKey(String setting, String path, SettingsCheck list) {
        return read(setting, path, "PRIVATE KEY", "apiclient_key.pem", PemUtil::loadPrivateKeyFromString, list);
    }

    static Optional<PublicKey> publicKey(String setting, String path, SettingsCheck list) {
        return read(setting, path, "PUBLIC KEY", "pub_key.pem", PemUtil::loadPublicKeyFromString, list);
    }

    private static <K> Optional<K> read(
            String setting,
            String path,
            String label,
            String usualName,
            Function<String, K> parser,
            SettingsCheck list) {
        try {
            String pem = text(path);
            try {
                return Optional.of(parser.apply(pem));
            } catch (IllegalArgumentException unusable) {
                throw new BadValue(whatItHolds(pem, label));
            }
        } catch (BadValue bad) {
            list.require(
                    setting,
                    false,
                    new Bilingual("须为 %s 的路径，但%s", "must be the path of %s, but %s").with(usualName, bad.why()));
            return Optional.empty();
        }
    }

    private static String text(String path) {
        if (path.isBlank() || path.contains("-----") || path.length() > 350) {
            throw path.isBlank()
                    ? new BadValue("没有填写", "it is not set")
                    : new BadValue("填的是密钥本身", "it holds the key itself");
        }
        try {
            // Strip the byte order mark that Notepad adds.
            return Files.readString(Path.of(path.strip())).replace("\uFEFF", "");
        } catch (NoSuchFileException | InvalidPathException missing) {
            throw new BadValue("该文件不存在", "there is no such file");
        } catch (CharacterCodingException binary) {
            throw new BadValue("该文件不是 PEM 文本（可能是 .p12）", "that file is not PEM text (a .p12, perhaps)");
        } catch (IOException unreadable) {
            throw new BadValue("Baton 无权读取它，或它是目录", "Baton may not read it, or it is a folder");
        }
    }

    private static Bilingual whatItHolds(String pem, String wanted) {
        String label = Pattern.compile("-----BEGIN ([A-Z ]{1,40})-----")
                .matcher(pem)
                .results()
                .map(found -> found.group(1))
                .findFirst()
                .orElse("");
        if (label.equals(wanted) || label.isEmpty()) {
            return new Bilingual(
                    "该文件已损坏或不是 RSA 密钥，请重新下载", "that file is damaged or is not an RSA key; download it again");
        }
        return switch (label) {
            case "CERTIFICATE" -> new Bilingual("该文件是证书", "that file is a certificate");
            case "RSA PRIVATE KEY", "ENCRYPTED PRIVATE KEY" ->
                new Bilingual(
                        "该文件是 PKCS#1 或加密的私钥；可用 openssl pkcs8 -topk8 -nocrypt 转换",
                        "that file is a PKCS#1 or an encrypted private key; openssl pkcs8 -topk8 -nocrypt converts it");
            default -> new Bilingual("该文件里是 %s", "that file holds a %s").with(label);
        };
    }
}
