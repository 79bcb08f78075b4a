package dev.baton.platform.http.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.sample.client.Client;
import dev.baton.support.BatonTest;
import dev.baton.support.Pictures;
import dev.baton.support.SlowPhone;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.mock.web.MockHttpServletRequest;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Whoever sends, reads or asks slowly holds nothing that an order needs. */
class SlowCallersTest extends BatonTest {
    private final List<Socket> sockets = new ArrayList<>();
    private final TestErrand order = town.errandAt("PICKED");
    private final String photos = "/api/v1/orders/" + order.no + "/photos";

    @AfterEach
    void hangUp() throws IOException {
        RequestContextHolder.resetRequestAttributes();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private Socket open(Client caller, String request, String headers, String body) throws IOException {
        Socket socket = SlowPhone.request(baton.address, caller, request, headers, body);
        sockets.add(socket);
        return socket;
    }

    private Socket beginUpload(Client caller) throws IOException {
        return open(caller, "POST " + photos, SlowPhone.uploadOf(3_000_000), SlowPhone.FILE_PART);
    }

    private static String statusOf(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes(12), UTF_8).substring(9);
    }

    private void assertOthersAreServed() {
        assertThat(town.errandAt("COMPLETED").entriesOf(rider)).containsExactly("EARNING 240");
        order.addPhoto(rider, Pictures.portrait()).ok();
    }

    @Test
    void twoHundredReadersWhoDoNotReadHoldNoPhotoInTheHeap() throws IOException {
        String photo = photos + "/"
                + order.addPhoto(customer, Pictures.noise(1600, 1600)).ok().text("photoId");

        for (int i = 0; i < 200; i++) {
            assertThat(statusOf(open(customer.client(), "GET " + photo, "", "")))
                    .isEqualTo("200");
        }

        assertOthersAreServed();
    }

    @Test
    void uploadsThatStallHoldNoSlotNotEvenTheirCallers() throws IOException {
        for (int i = 0; i < 203; i++) {
            beginUpload(rider.client());
        }

        assertOthersAreServed();
        assertThat(sockets.get(0).getInputStream().available())
                .as("the first was still being waited for")
                .isZero();
    }

    @Test
    void oneCallerCannotTakeEveryThread() throws IOException {
        Town.Person hog = town.person("CUSTOMER");
        for (int i = 0; i < 300; i++) {
            beginUpload(hog.client());
        }

        await().untilAsserted(() -> assertRefused(hog.get("/me"), 429, "RATE_LIMITED"));
        assertOthersAreServed();
        hangUp();
        await().until(() -> hog.get("/me").status() == 200);
    }

    @Test
    void aPartWithoutAFilenameIsToldSo() throws IOException {
        for (int bytes : List.of(1000, 3_000_000)) {
            String body = SlowPhone.FILE_PART.replace("; filename=\"a.jpg\"", "") + "x".repeat(bytes) + "\r\n--b--\r\n";
            Socket socket = open(
                    customer.client(),
                    "POST " + photos,
                    SlowPhone.uploadOf(body.length()) + "Connection: close\r\n",
                    body);

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .startsWith("HTTP/1.1 4")
                    .contains("filename");
        }
    }

    @Test
    void reportsThatHangLeaveTheConnectionsToOrders() throws IOException {
        var gate = new CompletableFuture<Void>();
        var running = new AtomicInteger();
        baton.probes.onStatement = sql -> {
            if (sql.contains("passages")) {
                running.incrementAndGet();
                gate.join();
            }
        };
        try {
            for (int i = 0; i < 24; i++) {
                open(town.person("DISPATCHER").client(), "GET /api/v1/review/errand", "", "");
            }
            await().until(() -> running.get() > 0);

            assertOthersAreServed();
            dispatcher.get("/desk/overview").ok();
            assertThat(running).hasValue(1);
        } finally {
            gate.complete(null);
        }
        for (Socket socket : sockets) {
            assertThat(statusOf(socket)).isEqualTo("200");
        }
    }

    @Test
    void aQueryInsideAQuerySharesItsConnectionAndATransactionInsideAnotherIsAnError() {
        Jdbc jdbc = baton.bean(Jdbc.class);
        Supplier<Integer> backend = () -> jdbc.sql("select pg_backend_pid()").single(Integer.class);

        assertThat(jdbc.sql("select pg_backend_pid() from generate_series(1, 3)")
                        .query((row, n) -> row.getInt(1) - backend.get())
                        .list())
                .containsExactly(0, 0, 0);
        RequestContextHolder.setRequestAttributes(
                new ServletRequestAttributes(new MockHttpServletRequest("GET", "/api/v1/me")));
        assertThatThrownBy(() -> baton.bean(Transactions.class).run(() -> {
                    try {
                        return baton.bean(DataSource.class).getConnection();
                    } catch (SQLException e) {
                        throw new AssertionError(e);
                    }
                }))
                .hasMessageContaining("second connection");
    }

    @Test
    void aTransferGetsASecondMoreForEachEightKilobytes() throws IOException {
        var pace = new Pace(Duration.ZERO);
        pace.passed(8191);
        assertThatThrownBy(pace::require).isInstanceOf(SocketTimeoutException.class);

        pace.passed(8192 * 600);
        pace.require();
    }
}
