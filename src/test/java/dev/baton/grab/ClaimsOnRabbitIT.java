package dev.baton.grab;

import dev.baton.support.Broker;
import dev.baton.support.TestBaton;
import dev.baton.support.Thorough;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ClaimsOnRabbitIT extends ClaimsTest {

    @BeforeAll
    static void needABroker() {
        Broker.require();
    }

    @Override
    protected TestBaton server() {
        return Broker.baton();
    }

    @Test
    void fiftyDriversClaimEachOfTenRides() {
        fiftyDriversClaimEachOf(10);
    }

    @Test
    @Thorough
    @Override
    void fiftyDriversClaimEachOfAHundredRides() {
        fiftyDriversClaimEachOf(100);
    }
}
