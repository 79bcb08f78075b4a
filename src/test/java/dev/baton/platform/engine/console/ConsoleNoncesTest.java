package dev.baton.platform.engine.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Concurrently;
import dev.baton.support.BatonTest;
import dev.baton.support.Console;
import java.net.http.HttpResponse;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ConsoleNoncesTest extends BatonTest {
    @Test
    void pagesThatLoadTogetherEachCarryTheNonceOfTheirOwnHeader() {
        var console = new Console(baton.address);
        List<HttpResponse<String>> pages = Concurrently.run(Collections.<Supplier<HttpResponse<String>>>nCopies(
                40, () -> console.send("GET", "/app/tasklist/default/", "")));

        List<String> nonces = pages.stream()
                .map(page -> page.body().split("nonce=\"", 2)[1].split("\"", 2)[0])
                .toList();
        assertThat(nonces)
                .doesNotHaveDuplicates()
                .zipSatisfy(
                        pages,
                        (nonce, page) -> assertThat(page.headers()
                                        .firstValue("Content-Security-Policy")
                                        .orElseThrow())
                                .contains("'nonce-" + nonce + "'"));
    }
}
