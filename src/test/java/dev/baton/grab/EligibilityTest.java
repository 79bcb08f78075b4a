package dev.baton.grab;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EligibilityTest extends BatonTest {

    private final TestRide ride = town.hailed();
    private final Town.Person driver = town.hireDriver(500);

    private void assertTurnedAway(Town.Person who, int status, String code, String zh, String en) {
        Reply refused = ride.claim(who.withKey("tap"));
        assertRefused(refused, status, code);
        assertThat(refused.text("detail")).contains(zh);
        assertThat(ride.claim(who.inEnglish()).text("detail")).contains(en);
        assertThat(baton.sql
                        .sql("select count(*) from claim where order_no = ? and courier_id = ?")
                        .params(ride.no, who.id())
                        .query(Long.class)
                        .single())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "enabled,false,COURIER_DISABLED,停用,disabled",
        "approved,false,COURIER_NOT_APPROVED,审核,not approved",
        "takesOnlineOrders,false,ONLINE_ORDERS_OFF,线上接单,switched off",
        "accountBlocked,true,ACCOUNT_BLOCKED,冻结,blocked"
    })
    void eachFlagAlone(String flag, boolean value, String code, String zh, String en) {
        town.change(driver, flag, value);
        assertTurnedAway(driver, 403, code, zh, en);
        assertThat(ride.stageFor(driver)).isEmpty();
        assertThat(ride.refusals()).containsOnly(code);

        town.change(driver, flag, !value);
        ride.wonBy(driver.withKey("tap"));
    }

    @Test
    void unknown() {
        assertTurnedAway(town.person("COURIER"), 403, "COURIER_UNKNOWN", "名册", "roster");
    }

    @Test
    void offline() {
        driver.client().put("/couriers/me/presence", json("online", false)).ok();
        assertTurnedAway(driver, 403, "COURIER_OFFLINE", "上线", "offline");
    }

    @Test
    void tooFar() {
        town.move(driver, 10_050);
        assertTurnedAway(driver, 403, "OUT_OF_RANGE", "太远", "too far");
        assertThat(ride.stageFor(driver)).isEmpty();
        town.move(driver, 9_950);
        assertThat(ride.stageFor(driver)).isEqualTo("POOL");
    }

    @Test
    void aStalePositionUntilTheClaimBringsAFreshOne() {
        TestBaton.CLOCK.advance(Duration.ofMinutes(5));
        assertTurnedAway(driver, 403, "OUT_OF_RANGE", "位置已过期", "out of date");

        Reply claim = driver.client()
                .post("/pool/" + ride.no.toLowerCase(Locale.ROOT) + "/claims", json("position", town.centre.json()));

        assertThat(TestOrder.resultOf(claim, driver)).isEqualTo("WON");
    }

    @Test
    void theWrongKindOfCourier() {
        assertTurnedAway(rider, 403, "NOT_OFFERED", "司机", "drivers only");
        assertRefused(town.errandAt("PAID").claim(driver), 403, "WRONG_CAMPUS");
    }

    @Test
    void busy() {
        town.hailed().wonBy(driver);
        assertTurnedAway(driver, 409, "COURIER_BUSY", "已满", "No room");
    }

    @Test
    void taken() {
        ride.wonBy(town.hireDriver(500));
        assertTurnedAway(driver, 409, "ALREADY_TAKEN", "手慢了", "Someone else");
    }

    @Test
    void cancelled() {
        ride.send(customer, "CANCEL").ok();
        assertTurnedAway(driver, 409, "OUT_OF_ORDER", "已取消", "cancelled");
        assertThat(ride.claim(driver).text("orderStatus")).isEmpty();
    }

    @Test
    void aKeyServesOneClaimAndAnOrderMustExist() {
        ride.wonBy(driver.withKey("tap"));
        assertRefused(new TestRide(town, "NO-SUCH-RIDE").claim(driver.withKey("tap")), 422, "REQUEST_CONFLICT");
        assertRefused(new TestRide(town, "NO-SUCH-RIDE").claim(driver), 404, "NOT_FOUND");
        assertRefused(ride.claim(customer), 403, "FORBIDDEN");
    }

    @Test
    void aDriverWhoLostTheRideIsToldSoEvenOnAReplay() {
        ride.wonBy(driver.withKey("tap"));
        ride.send(dispatcher, "RELEASE").ok();

        assertRefused(ride.claim(driver.withKey("tap")), 403, "NOT_YOUR_ORDER");
        assertRefused(ride.claim(driver), 403, "NOT_YOUR_ORDER");
    }

    @Test
    void losersNeverReachTheEngine() {
        ride.wonBy(town.hireDriver(500));
        assertThat(baton.probes.statementsOf(() -> ride.claim(driver)))
                .isNotEmpty()
                .noneMatch(sql -> sql.matches("(?is).*\\bact_.*"));
    }
}
