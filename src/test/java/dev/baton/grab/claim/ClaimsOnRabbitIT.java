package dev.baton.grab.claim;

import dev.baton.support.Broker;
import dev.baton.support.Slow;
import dev.baton.support.TestBaton;
import org.junit.jupiter.api.BeforeAll;

@Slow
class ClaimsOnRabbitIT extends ClaimsTest {

    @BeforeAll
    static void needABroker() {
        Broker.require();
    }

    @Override
    protected TestBaton server() {
        return Broker.baton();
    }
}
