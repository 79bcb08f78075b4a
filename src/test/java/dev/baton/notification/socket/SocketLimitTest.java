package dev.baton.notification.socket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.SocketClient;
import dev.baton.support.BatonTest;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SocketLimitTest extends BatonTest {

    @Test
    void pastTheNodesLimitASocketIsRefusedAtOnceAndTheOthersStay() {
        SocketClient first = town.listen(rider);
        first.await("pool.changed");
        IntStream.range(0, 200).forEach(n -> town.keep(new SocketClient(customer.client())));
        await().until(() ->
                baton.bean(MeterRegistry.class).get("baton.sockets").gauge().value() == 200);

        SocketClient late = town.keep(new SocketClient(customer.client()));

        assertThat(late.awaitClose()).isEqualTo(4503);
        assertThat(late.drain().toString()).contains("200");
        assertThat(first.say("{}").await("pong")).isNotNull();
    }
}
