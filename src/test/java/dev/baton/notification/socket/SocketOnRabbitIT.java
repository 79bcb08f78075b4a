package dev.baton.notification.socket;

import dev.baton.support.Broker;
import dev.baton.support.TestBaton;
import org.junit.jupiter.api.BeforeAll;

class SocketOnRabbitIT extends SocketTest {

    @BeforeAll
    static void needABroker() {
        Broker.require();
    }

    @Override
    protected TestBaton server() {
        return Broker.baton();
    }
}
