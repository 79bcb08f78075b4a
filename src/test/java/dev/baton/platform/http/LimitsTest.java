package dev.baton.platform.http;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.Town;
import java.io.IOException;
import java.net.Socket;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is small to send must not be large to answer, or hold up anyone else. */
class LimitsTest extends BatonTest {
    private Socket send(String head, String body) throws IOException {
        var socket = new Socket(baton.address.getHost(), baton.address.getPort());
        socket.setSoTimeout(30_000);
        socket.getOutputStream().write((head.replace("\n", "\r\n") + "\r\nHost: baton\r\n\r\n" + body).getBytes(UTF_8));
        return socket;
    }

    private String answer(String head, String body) throws IOException {
        try (Socket socket = send(head + "\nConnection: close", body)) {
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }

    private static String listOf(int items) {
        return "[" + String.join(",", Collections.nCopies(items, "{}")) + "]";
    }

    @ParameterizedTest
    @ValueSource(strings = {"/quotes", "/errands"})
    void anOverlongListIsRefusedBeforeItsElementsAreLookedAt(String route) {
        String body = "{\"campusId\":\"east\",\"parcelCount\":1,\"items\":" + listOf(80_000) + "}";

        assertThat(atOnce(6, () -> customer.client().post(route, body))).allSatisfy(reply -> {
            assertInvalid(reply, "items");
            assertThat(reply.text("detail")).contains("100");
        });
    }

    @Test
    void anAnswerListsTwentyErrorsAtMost() {
        Reply reply = admin.put("/campuses/" + town.campus, "{\"buildings\":" + listOf(1_000) + "}");

        assertThat(reply.list("errors")).hasSize(20);
    }

    @Test
    void othersAreServedBesideAThousandStalledBodies() throws IOException {
        List<String> heads = List.of(
                "POST /api/v1/errands HTTP/1.1\nTransfer-Encoding: chunked",
                "POST /api/v1/errands HTTP/1.1\nContent-Length: 100",
                "POST /api/v1/errands HTTP/1.1\nContent-Length: 9000000",
                "POST /api/v1/callbacks/payments HTTP/1.1\nContent-Length: 100",
                "POST /api/v1/callbacks/feie HTTP/1.1\nContent-Type: application/x-www-form-urlencoded\nContent-Length: 100",
                "POST /api/v1/logins/wechat HTTP/1.1\nContent-Type: application/json\nTransfer-Encoding: chunked",
                "POST /api/v1/couriers/imports HTTP/1.1\nContent-Type: multipart/form-data; boundary=b\nContent-Length: 100",
                "POST /camunda/api/admin/auth/user/default/login/cockpit HTTP/1.1\nContent-Length: 100");
        var stalled = new ArrayList<Socket>();
        try {
            for (int i = 0; i < 1_000; i++) {
                stalled.add(send(heads.get(i % heads.size()), "9\r\n{"));
            }

            assertThat(town.errandAt("COMPLETED").entriesOf(rider)).containsExactly("EARNING 240");

            assertThat(stalled.get(0).getInputStream().available())
                    .as("the first was still being waited for")
                    .isZero();
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @Test
    void aChunkedBodyIsReadLikeAnyOtherAndKeepsItsConnection() throws IOException {
        String quote = json("campusId", town.campus, "parcelCount", 1).toString();
        String head = "POST /api/v1/quotes HTTP/1.1\nContent-Type: application/json\nAuthorization: Bearer "
                + customer.client().token();
        String next = head.replace("\n", "\r\n") + "\r\nHost: baton\r\nConnection: close\r\nContent-Length: "
                + quote.length() + "\r\n\r\n" + quote;

        try (Socket socket = send(
                head + "\nTransfer-Encoding: chunked",
                "%x\r\n%s\r\n0\r\n\r\n".formatted(quote.length(), quote) + next)) {
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8).split("\"amountFen\":300", -1))
                    .hasSize(3);
        }
    }

    static Stream<String> unparsable() {
        return Stream.of(
                "GET /api/v1/errands/ORD%00123456 HTTP/1.1",
                "GET /api/v1/errands/%zz HTTP/1.1",
                "GET /api/v1/errands/a%2Fb HTTP/1.1",
                "GET /api/v1/errands?q={} HTTP/1.1",
                "GET /api/v1/me HTTP/1.1\nX-Long: " + "a".repeat(9_000),
                "POST /api/v1/quotes HTTP/1.1\nContent-Length: many",
                "POST /api/v1/quotes HTTP/1.1\nTransfer-Encoding: chunked");
    }

    @ParameterizedTest
    @MethodSource("unparsable")
    void whatTomcatCannotParseGetsAProblemDocument(String head) throws IOException {
        assertThat(answer(head, head.contains("chunked") ? "zz\r\n" : ""))
                .startsWith("HTTP/1.1 400")
                .contains("application/problem+json", "\"code\":\"INVALID_REQUEST\"");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"*/*", "application/*", "application/*+json", "nonsense", "application/json;charset=nonsense"})
    void aContentTypeThatNamesNoTypeIsNeverAFault(String type) {
        String payment = json(
                        "type",
                        "payment.succeeded",
                        "data",
                        json("orderNo", town.placed().no, "transactionId", Town.unique("TX"), "amountFen", 300))
                .toString();

        assertRefused(
                customer.client().with("Content-Type", type).post("/errands", town.errand()), 415, "INVALID_REQUEST");
        assertApplied(
                town.cashier
                        .signing(payment, Instant.now())
                        .with("Content-Type", type)
                        .post("/callbacks/payments", payment),
                "PAID");
        customer.client().with("Content-Type", type).get("/me").ok();
    }
}
