package dev.baton.parties.access;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.platform.support.Clients;
import dev.baton.sample.client.Client;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AccessTest extends BatonTest {

    private final Client anonymous = Client.anonymous(baton.address);

    private Client hire(String id, String role) {
        admin.put("/staff/" + id, json("name", "值班", "password", " 口令 with spaces ", "role", role))
                .ok();
        return anonymous.withPassword(id, " 口令 with spaces ");
    }

    @Test
    void staffGetTheirOwnTokenAndOnlyAdminsAnyoneElses() {
        String id = Town.unique("desk");
        Client password = hire(id, "dispatcher");
        assertThat(password.signIn(json()).get("/me").body()).isEqualTo(json("subject", id, "role", "DISPATCHER"));
        assertRefused(password.post("/tokens", json("subject", "9003", "role", "COURIER")), 403, "FORBIDDEN");
        assertRefused(password.post("/tokens", json("subject", id, "role", "ADMIN")), 403, "FORBIDDEN");
        assertInvalid(password.post("/tokens", json("subject", "9003")), "role");
        assertRefused(password.signIn(json()).put("/campuses/" + town.campus, json("name", "别处")), 403, "FORBIDDEN");
    }

    @Test
    void withoutAValidTokenNothingOpens() {
        String token = customer.client().headers().get("Authorization");
        String[] parts = token.split("\\.", -1);
        String asAdmin = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString("{\"sub\":\"admin\",\"role\":\"ADMIN\"}".getBytes(UTF_8));
        for (String forged : List.of(
                "Bearer",
                "Bearer x",
                parts[0] + "." + asAdmin + "." + parts[2],
                "Bearer eyJhbGciOiJub25lIn0." + asAdmin + ".")) {
            assertRefused(anonymous.with("Authorization", forged).get("/me"), 401, "UNAUTHENTICATED");
        }
        assertRefused(anonymous.get("/errands"), 401, "UNAUTHENTICATED");
        assertRefused(anonymous.withPassword("admin", TestBaton.ADMIN_PASSWORD).get("/me"), 401, "UNAUTHENTICATED");
        assertRefused(anonymous.withPassword("no\0body", "x").post("/tokens", json()), 401, "UNAUTHENTICATED");

        TestBaton.CLOCK.advance(Duration.ofDays(301));
        assertRefused(customer.get("/me"), 401, "UNAUTHENTICATED");
    }

    @Test
    void aDemotedAdminLosesTheirStaffTokensAtOnce() {
        String id = Town.unique("boss");
        Client password = hire(id, "ADMIN");
        Client own = password.signIn(json());
        Client minted = password.signIn(json("subject", dispatcher.id(), "role", "DISPATCHER"));
        hire(id, "ADMIN");
        assertThat(own.get("/staff").status()).isEqualTo(200);

        admin.put("/staff/" + id, json("role", "DISPATCHER")).ok();

        assertRefused(own.get("/staff"), 401, "UNAUTHENTICATED");
        assertRefused(minted.get("/me"), 401, "UNAUTHENTICATED");
        assertThat(password.signIn(json()).get("/me").text("role")).isEqualTo("DISPATCHER");
    }

    @Test
    void aStaffTokenNamesAnEnabledAccountInItsOwnRole() {
        Client boss = anonymous.withPassword("admin", TestBaton.ADMIN_PASSWORD);

        assertInvalid(boss.post("/tokens", json("subject", "nobody", "role", "DISPATCHER")), "subject");
        assertInvalid(boss.post("/tokens", json("subject", dispatcher.id(), "role", "ADMIN")), "role");
        admin.put("/staff/" + dispatcher.id(), json("enabled", false)).ok();
        assertInvalid(boss.post("/tokens", json("subject", dispatcher.id(), "role", "DISPATCHER")), "subject");
    }

    @Test
    void aTokenThatAnAdminAskedForEndsWithItsAccountAndStaysDead() {
        TestErrand order = town.errandAt("PAID");

        admin.put("/staff/" + dispatcher.id(), json("enabled", false)).ok();
        assertRefused(order.refund(dispatcher, 100, "PLATFORM"), 401, "UNAUTHENTICATED");
        admin.put("/staff/" + dispatcher.id(), json("enabled", true)).ok();

        assertRefused(order.send(dispatcher, "CANCEL"), 401, "UNAUTHENTICATED");
        assertThat(baton.operator.as("DISPATCHER", dispatcher.id()).get("/me").status())
                .isEqualTo(200);
    }

    @Test
    void aStrangersGuessesDoNotLockTheOwnerOut() {
        String id = Town.unique("boss");
        Client right = hire(id, "ADMIN");
        Client wrong = anonymous.withPassword(id, "guess").with("X-Forwarded-For", "203.0.113.9");

        atOnce(14, () -> wrong.post("/tokens", json()));

        assertRefused(right.with("X-Forwarded-For", "203.0.113.9").post("/tokens", json()), 401, "UNAUTHENTICATED");
        assertThat(right.with("X-Forwarded-For", "203.0.113.10")
                        .post("/tokens", json())
                        .status())
                .isEqualTo(200);
        assertThat(right.post("/tokens", json()).status()).isEqualTo(200);
    }

    @Test
    void guessingIsSlowedDownButLocksNobodyOutForGood() {
        String id = Town.unique("desk");
        Client right = hire(id, "DISPATCHER");
        Client wrong = anonymous.withPassword(id, "guess");
        assertRefused(wrong.post("/tokens", json()), 401, "UNAUTHENTICATED");
        assertThat(right.post("/tokens", json()).status()).isEqualTo(200);

        atOnce(14, () -> wrong.post("/tokens", json()));
        assertRefused(right.post("/tokens", json()), 401, "UNAUTHENTICATED");
        TestBaton.CLOCK.advance(Duration.ofMinutes(1));
        assertThat(right.post("/tokens", json()).status()).isEqualTo(200);
    }

    @Test
    void staffAccountsAreCheckedAndShowNoPassword() {
        String path = "/staff/" + Town.unique("desk");
        assertInvalid(admin.put(path, json("name", "x", "role", "DISPATCHER")), "password");
        assertInvalid(admin.put(path, json("name", "x", "role", "DISPATCHER", "password", "short")), "password");
        assertInvalid(admin.put(path, json("name", "x", "role", "COURIER", "password", "long enough")), "role");
        assertInvalid(admin.put("/staff/admin", json("role", "DISPATCHER")), "role");
        assertThat(admin.get("/staff/admin").body())
                .isEqualTo(
                        json("id", "admin", "name", "Admin", "role", "ADMIN", "enabled", true, "campusIds", List.of()));
        assertThat(baton.sql
                        .sql("select pwd_ from act_id_user where id_ = 'admin'")
                        .query(String.class)
                        .single())
                .startsWith("{BCRYPT}");
    }

    @Test
    void eachCallerHasABurstOfTenSeconds() {
        var admission = new AccessInterceptor(2, Clock.fixed(Instant.EPOCH, ZoneOffset.UTC), baton.bean(Clients.class));
        Caller one = Caller.customer(new Id("one"));
        IntStream.range(0, 20).forEach(request -> admission.count(one));

        assertThatThrownBy(() -> admission.count(one)).hasMessage("RATE_LIMITED");
        admission.count(Caller.courier(new Id("one")));
    }
}
