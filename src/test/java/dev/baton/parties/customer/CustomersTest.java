package dev.baton.parties.customer;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import org.junit.jupiter.api.Test;

class CustomersTest extends BatonTest {
    @Test
    void aBlockedCustomerPlacesNothingNewAndKeepsWhatTheyHave() {
        TestErrand earlier = town.errandAt("PAID");
        String path = "/customers/" + customer.id();
        assertInvalid(dispatcher.client().put(path, json("blocked", true)), "reason");
        assertRefused(customer.client().put(path, json("blocked", false)), 403, "FORBIDDEN");

        dispatcher.client().put(path, json("blocked", true, "reason", "恶意下单")).ok();

        assertRefused(customer.client().post("/errands", town.errand()), 403, "CUSTOMER_BLOCKED");
        assertRefused(customer.client().post("/rides", town.centre.ride()), 403, "CUSTOMER_BLOCKED");
        assertRefused(admin.post("/errands", town.errand().put("customerId", customer.id())), 403, "CUSTOMER_BLOCKED");
        assertThat(earlier.reach("COMPLETED").status()).isEqualTo("COMPLETED");

        dispatcher.client().put(path, json("blocked", false)).ok();
        assertThat(town.placed().status()).isEqualTo("CREATED");
    }
}
