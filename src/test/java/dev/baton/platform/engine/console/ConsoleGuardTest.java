package dev.baton.platform.engine.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.platform.support.Clients;
import dev.baton.support.BatonTest;
import dev.baton.support.Town;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.env.Environment;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Requests as a proxy on this machine passes them on. */
class ConsoleGuardTest extends BatonTest {
    private static final List<String> PRIVATE = List.of("/camunda/app/cockpit/default/", "/actuator/prometheus");

    private int status(String path, String protocol, String... headers) throws IOException {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), baton.address.getPort())) {
            socket.getOutputStream()
                    .write(("GET " + path + " " + protocol + "\r\n" + String.join("\r\n", headers)
                                    + "\r\nConnection: close\r\n\r\n")
                            .getBytes(UTF_8));
            return Integer.parseInt(new String(socket.getInputStream().readAllBytes(), UTF_8).substring(9, 12));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            403 | X-Forwarded-For: 203.0.113.9
            403 | X-Forwarded-For: 10.1.2.3
            403 | X-Forwarded-For: 127.0.0.1, 192.168.1.20
            403 | X-Forwarded-For: 2001:db8::1
            403 | X-Forwarded-For: unknown
            403 | X-Forwarded-For: localhost
            403 | X-Real-IP: 172.16.0.9
            403 | Forwarded: for="[2001:db8::1]:4711";proto=https
            403 | Forwarded: for=_hidden
            403 | Via: 1.1 proxy
            200 | X-Forwarded-For: 127.0.0.1
            403 | Forwarded: for="[::1]:4711"
            403 | X-Real-IP: 127.0.0.1
            200 | Accept: */*
            """)
    void aForwardedRequestCountsAsItsRealClient(int expected, String header) throws IOException {
        for (String path : PRIVATE) {
            assertThat(status(path, "HTTP/1.1", "Host: localhost", header))
                    .as(path)
                    .isEqualTo(expected);
        }
        assertThat(status("/actuator/health", "HTTP/1.1", "Host: localhost", header))
                .isEqualTo(200);
    }

    @Test
    void aProxyThatNamesNoClientOpensNothing() throws IOException {
        assertThat(status("/actuator/prometheus", "HTTP/1.1", "Host: baton.example"))
                .isEqualTo(403);
        assertThat(status("/actuator/prometheus", "HTTP/1.0", "Host: 127.0.0.1"))
                .isEqualTo(403);
        assertThat(status("/actuator/prometheus", "HTTP/1.0", "Host: 127.0.0.1", "X-Forwarded-For: 127.0.0.1"))
                .isEqualTo(403);
        assertThat(status("/sample/index.html", "HTTP/1.0", "Host: 127.0.0.1")).isEqualTo(403);
    }

    @Test
    void aStudentCannotClaimToBeThisMachine() {
        var direct = new MockHttpServletRequest();
        direct.setRemoteAddr("10.1.2.3");
        direct.addHeader("X-Forwarded-For", "127.0.0.1");
        var relayed = new MockHttpServletRequest();
        relayed.addHeader("X-Forwarded-For", "127.0.0.1");
        relayed.addHeader("X-Real-IP", "10.1.2.3");

        assertThat(List.of(direct, relayed))
                .noneMatch(baton.bean(ConsoleGuard.class)::admits)
                .map(baton.bean(Clients.class)::addressOf)
                .containsExactly("10.1.2.3", "0.0.0.0");
        assertThat("10.1.2.3")
                .doesNotMatch(
                        baton.bean(Environment.class).getRequiredProperty("server.tomcat.remoteip.internal-proxies"));
    }

    @Test
    void guessesFromManyAddressesAreLimitedTooButNotThoseOfTheConsolesNetworks() {
        String account = Town.unique("boss");
        IntStream.range(0, 110).forEach(n -> attempt(account, "203.0.113." + n, false));

        assertThat(attempt(account, "198.51.100.1", true)).isFalse();
        assertThat(attempt(account, "127.0.0.1", true)).isTrue();
    }

    private boolean attempt(String account, String from, boolean right) {
        var request = new MockHttpServletRequest();
        request.setRemoteAddr(from);
        RequestContextHolder.setRequestAttributes(new ServletRequestAttributes(request));
        try {
            return baton.bean(PasswordGuesses.class).attempt(account, () -> right);
        } finally {
            RequestContextHolder.resetRequestAttributes();
        }
    }
}
