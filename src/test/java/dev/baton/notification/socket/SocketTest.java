package dev.baton.notification.socket;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.platform.database.Transactions;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.SocketClient;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.dao.QueryTimeoutException;

/** {@link SocketOnRabbitIT} runs the same tests through the broker. */
class SocketTest extends BatonTest {

    private final TestErrand order = town.placed();

    private void tell(Town.Person person, int count, String text) {
        var notice = new Notice(
                Caller.customer(new Id(person.id())),
                "errand.picked",
                new OrderNo(order.no),
                new Bilingual(text, text));
        baton.bean(Transactions.class).run(() -> {
            baton.bean(Feed.class).send(Collections.nCopies(count, notice));
            return true;
        });
    }

    private static List<Integer> next(SocketClient socket, int count) {
        return Stream.generate(
                        () -> socket.await(frame -> frame.has("id")).path("id").asInt())
                .limit(count)
                .toList();
    }

    @Test
    void anAppCatchesUpFromItsCursorAndThenFollowsWithNoGapOrRepeat() {
        tell(customer, 130, "早先的");
        SocketClient socket = town.keep(SocketClient.of(customer.client(), "10"));
        Concurrently.run(Collections.<Supplier<Boolean>>nCopies(8, () -> {
            tell(customer, 5, "同时的");
            return true;
        }));

        assertThat(next(socket, 160))
                .isEqualTo(IntStream.rangeClosed(11, 170).boxed().toList());
    }

    @Test
    void aFrameIsTheFeedsItemAndGoesToItsOwnerAlone() {
        Town.Person other = town.person("CUSTOMER");
        SocketClient others = town.listen(other);
        List<SocketClient> devices = List.of(town.listen(customer), town.listen(customer));

        order.reach("ACCEPTED");
        tell(other, 1, "自己的");

        devices.forEach(device -> assertThat(device.await("errand.accepted"))
                .isEqualTo(customer.get("/notifications").list("items").get(0)));
        assertThat(others.await(frame -> true).path("text").asText()).isEqualTo("自己的");
    }

    @Test
    void nothingIsPushedThatWasRolledBack() {
        SocketClient socket = town.listen(customer);
        order.reach("PAID");
        baton.probes.onStatement = sql -> {
            if (sql.matches("(?is).*delete from act_ru_.*")) {
                throw new QueryTimeoutException("Thrown on purpose, after the delegates have run");
            }
        };
        assertRefused(order.send(rider, "ACCEPT"), 503, "UNAVAILABLE");
        baton.probes.reset();

        order.send(customer, "CANCEL").ok();

        assertThat(socket.await(frame -> true).path("type").asText()).isEqualTo("errand.cancelled");
    }

    @Test
    void aNoticeWhoseLetterIsStuckIsPushedAllTheSame() {
        SocketClient socket = town.listen(customer).say("ping");
        socket.await("pong");
        var stuck = new CompletableFuture<Void>();
        baton.probes.onOutboxMessage = type -> stuck.join();
        try {
            tell(customer, 1, "迟到的");
            assertThat(next(socket, 1)).containsExactly(1);
        } finally {
            stuck.complete(null);
        }
    }

    @Test
    void aBadFirstFrameIsAnsweredAndClosed() {
        Map<Object, String> frames = Map.of(
                json("token", "forged"),
                "4401 UNAUTHENTICATED",
                json(),
                "4401 UNAUTHENTICATED",
                "hello",
                "4400 INVALID_REQUEST",
                json("token", customer.client().token(), "after", "x"),
                "4400 INVALID_REQUEST");
        frames.forEach((frame, answer) -> {
            SocketClient socket = town.keep(new SocketClient(customer.client())).say(frame);
            assertThat(socket.awaitClose() + " "
                            + socket.await("error").path("code").asText())
                    .isEqualTo(answer);
        });
    }

    @Test
    void heartbeatsKeepALiveSocketAndEndOneThatNeverSignedIn() {
        SocketClient live = town.connect(rider).socket();
        SocketClient silent = town.keep(new SocketClient(customer.client()));
        await().until(() -> {
            TestBaton.CLOCK.advance(Duration.ofSeconds(1));
            return live.pings() > 0;
        });

        assertThat(silent.awaitClose()).isEqualTo(4401);
        live.say(json("type", "ping")).await("pong");
    }

    @Test
    void aSocketEndsWithItsToken() {
        SocketClient socket = town.connect(rider).socket();
        TestBaton.CLOCK.advance(Duration.ofDays(301));
        assertThat(socket.awaitClose()).isEqualTo(4401);
    }

    @Test
    void aSocketThatAnswersNoPingIsDropped() {
        SocketClient socket = town.connect(rider).socket();
        TestBaton.CLOCK.advance(Duration.ofSeconds(61));
        assertThat(socket.awaitClose()).isEqualTo(4503);
    }

    @Test
    void aNinthSocketEndsTheOldest() {
        List<SocketClient> sockets =
                Stream.generate(() -> town.connect(rider).socket()).limit(9).toList();
        assertThat(sockets.get(0).awaitClose()).isEqualTo(4429);
        sockets.get(1).say("ping").await("pong");
    }

    @Test
    void aSocketOpensOnAConnectionThatHasServedNinetyNineRequests() throws Exception {
        var http = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        var request = HttpRequest.newBuilder(baton.address.resolve("/actuator/health/liveness"))
                .build();
        for (int served = 0; served < 99; served++) {
            http.send(request, BodyHandlers.discarding());
        }

        WebSocket socket = open(http, new WebSocket.Listener() {});

        assertThat(socket.isInputClosed()).isFalse();
        socket.abort();
    }

    @Test
    void aClientThatStopsReadingHoldsUpNobody() {
        var deaf = new WebSocket.Listener() {
            @Override
            public void onOpen(WebSocket socket) {
                // Asks for no frame, so the buffers between it and Baton fill up.
            }
        };
        WebSocket stalled = open(HttpClient.newHttpClient(), deaf);
        try {
            stalled.sendText(json("token", customer.client().token()).toString(), true)
                    .join();
            tell(customer, 200, "x".repeat(100_000));
            await().until(SocketTest::aWriteIsBlocked);

            SocketClient sameFeed = town.keep(SocketClient.of(customer.client(), "200"));
            SocketClient riders = town.listen(rider);
            order.reach("ACCEPTED");

            sameFeed.await("errand.accepted");
            riders.await("errand.assigned");
            assertThat(aWriteIsBlocked()).isTrue();
        } finally {
            stalled.abort();
        }
    }

    private WebSocket open(HttpClient http, WebSocket.Listener listener) {
        return http.newWebSocketBuilder()
                .buildAsync(URI.create("ws://" + baton.address.getAuthority() + "/api/v1/socket"), listener)
                .join();
    }

    private static boolean aWriteIsBlocked() {
        return Thread.getAllStackTraces().entrySet().stream()
                .anyMatch(thread -> thread.getKey().getState() == Thread.State.TIMED_WAITING
                        && Arrays.toString(thread.getValue()).contains("JsonSocketConnection"));
    }
}
