package dev.baton.parties.access;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.Town;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServiceKeysTest extends BatonTest {
    private final String id = Town.unique("backend");
    private final String secret =
            admin.put("/service-keys/" + id, json("name", "小程序后端")).ok().text("secret");
    private final Client backEnd = Client.anonymous(baton.address).with("Authorization", "Bearer " + secret);

    @Test
    void theSecretIsShownOnceAndStoredNowhere() {
        assertThat(secret).startsWith("bsk_").hasSizeGreaterThan(60);
        assertThat(List.of(
                        admin.put("/service-keys/" + id, json("topics", List.of("weigh"))),
                        admin.get("/service-keys/" + id)))
                .map(Reply::body)
                .containsOnly(json("id", id, "name", "小程序后端", "enabled", true, "topics", List.of("weigh")));
        assertThat(admin.all("/service-keys").toString()
                        + admin.all("/staff-actions")
                        + baton.sql.sql("select * from service_key").query().listOfRows())
                .contains(id)
                .doesNotContain(secret);
        assertRefused(dispatcher.client().put("/service-keys/mine", json("name", "x")), 403, "FORBIDDEN");
    }

    @ParameterizedTest
    @ValueSource(strings = {"CUSTOMER", "COURIER", "MERCHANT"})
    void itGetsAUsersToken(String role) {
        assertThat(backEnd.signIn(json("role", role, "subject", "7")).get("/me").body())
                .isEqualTo(json("subject", "7", "role", role));
    }

    @Test
    void itCanDoNothingElse() {
        assertInvalid(backEnd.post("/tokens", json()), "subject");
        assertThat(List.of(
                        backEnd.post("/tokens", json("role", "ADMIN", "subject", "admin")),
                        backEnd.post("/tokens", json("role", "DISPATCHER", "subject", dispatcher.id())),
                        backEnd.get("/me"),
                        backEnd.get("/desk/orders"),
                        backEnd.put("/service-keys/another", json("name", "x")),
                        backEnd.post("/errands", town.errand())))
                .allSatisfy(reply -> assertRefused(reply, 403, "FORBIDDEN"));
        assertRefused(
                backEnd.with("Authorization", "Bearer " + secret + "0")
                        .post("/tokens", json("role", "CUSTOMER", "subject", "7")),
                401,
                "UNAUTHENTICATED");
        assertRefused(
                customer.client().post("/tokens", json("role", "CUSTOMER", "subject", "7")), 401, "UNAUTHENTICATED");
    }

    @Test
    void disablingItEndsTheTokensThatItAskedFor() {
        Client student = backEnd.signIn(json("role", "CUSTOMER", "subject", customer.id()));

        admin.put("/service-keys/" + id, json("enabled", false)).ok();

        assertRefused(backEnd.post("/tokens", json("role", "CUSTOMER", "subject", "7")), 401, "UNAUTHENTICATED");
        assertRefused(student.get("/me"), 401, "UNAUTHENTICATED");
        assertThat(customer.get("/me").status()).isEqualTo(200);
    }

    @Test
    void soDoesDisablingItOnAnotherNode() {
        Client student = backEnd.signIn(json("role", "CUSTOMER", "subject", "7"));

        baton.sql.sql("insert into revocation values (?, 1)").param("KEY:" + id).update();

        await().untilAsserted(() -> assertRefused(student.get("/me"), 401, "UNAUTHENTICATED"));
    }

    @Test
    void whatAnAdminObtainedEndsWithTheirAccountForGood() {
        String id = Town.unique("boss");
        admin.put("/staff/" + id, json("name", "老板", "password", "long enough", "role", "ADMIN"))
                .ok();
        var boss = new Operator(baton.address, id, "long enough", TestBaton.PAYMENT_SECRET);
        List<Client> obtained = List.of(boss.as("COURIER", rider.id()), boss.as("DISPATCHER", dispatcher.id()));

        admin.put("/staff/" + id, json("enabled", false)).ok();
        admin.put("/staff/" + id, json("enabled", true)).ok();

        assertThat(obtained).map(client -> client.get("/me").status()).containsOnly(401);
        rider.get("/me").ok();
    }
}
