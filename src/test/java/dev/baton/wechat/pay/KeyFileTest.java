package dev.baton.wechat.pay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.baton.support.Rsa;
import dev.baton.support.Scratch;
import dev.baton.support.WechatWire;
import dev.baton.wechat.SettingsCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class KeyFileTest {
    private static String pem() throws IOException {
        return Files.readString(Rsa.pem("PRIVATE", WechatWire.MERCHANT_KEYS.getPrivate()));
    }

    private static String file(String content) throws IOException {
        return Files.writeString(Scratch.folder("key").resolve("key.pem"), content)
                .toString();
    }

    static Stream<Arguments> unusable() throws IOException {
        return Stream.of(
                arguments("", "is not set"),
                arguments("missing.pem", "no such file"),
                arguments("src", "folder"),
                arguments(pem(), "the key itself"),
                arguments(file(pem().substring(0, 500)), "damaged"),
                arguments(file(pem().replace("PRIVATE KEY", "CERTIFICATE")), "a certificate"),
                arguments(file(pem().replace("PRIVATE KEY", "RSA PRIVATE KEY")), "PKCS#1"),
                arguments(Rsa.pem("PUBLIC", WechatWire.WECHAT_KEYS.getPublic()).toString(), "holds a PUBLIC KEY"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("unusable")
    void theStartNamesTheSettingAndWhatIsWrongWithIt(String setting, String cause) {
        var list = new SettingsCheck();

        assertThat(KeyFile.privateKey("pay.private-key", setting, list)).isEmpty();

        assertThatThrownBy(list::failIfAny)
                .hasMessageContainingAll("baton.wechat.pay.private-key", cause)
                .hasMessageNotContainingAny("Exception", "MII");
    }

    @Test
    void aKeyThatNotepadHasSavedIsRead() throws IOException {
        assertThat(KeyFile.privateKey(
                        "pay.private-key", file("\uFEFF" + pem().replace("\n", "\r\n")), new SettingsCheck()))
                .contains(WechatWire.MERCHANT_KEYS.getPrivate());
    }
}
