package dev.baton.grab.claim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Race;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.SocketClient;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestRide;
import dev.baton.support.Thorough;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.dao.QueryTimeoutException;

/** The claim path from the door to the push. {@link ClaimsOnRabbitIT} runs the same tests through the broker. */
class ClaimsTest extends BatonTest {

    private static final String CLAIM = "claim.made";

    private final CompletableFuture<Void> backlog = new CompletableFuture<>();

    @AfterEach
    void clearTheBacklog() {
        backlog.complete(null);
    }

    private void holdClaims() {
        baton.probes.onOutboxMessage = type -> {
            if (type.equals(CLAIM)) {
                backlog.join();
            }
        };
    }

    /** Call before any driver is hired, so that the offers are skipped. */
    private List<TestRide> ridesInThePool(int count) {
        return Stream.generate(town::hailed).limit(count).toList();
    }

    private List<String> column(String query, Object parameter) {
        return baton.sql.sql(query).param(parameter).query(String.class).list();
    }

    @Test
    void fiftyDriversClaimEachOfTenRides() {
        fiftyDriversClaimEachOf(10);
    }

    @Test
    @Thorough
    void fiftyDriversClaimEachOfAHundredRides() {
        fiftyDriversClaimEachOf(100);
    }

    private void fiftyDriversClaimEachOf(int count) {
        List<TestRide> rides = ridesInThePool(count);
        List<Town.Person> people =
                Stream.generate(() -> town.hireDriver(500)).limit(50).toList();
        List<Race.Driver> drivers = people.stream().map(town::connect).toList();

        for (TestRide ride : rides) {
            List<String> results = Race.run(ride.no, drivers);

            assertThat(results)
                    .containsOnlyOnce(Race.WON)
                    .filteredOn(Race.LOSSES::contains)
                    .hasSize(49);
            Town.Person winner = people.get(results.indexOf(Race.WON));
            assertThat(column("select courier_id from assignment where order_no = ?", ride.no))
                    .containsExactly(winner.id());
            assertThat(column("select status from claim where order_no = ?", ride.no))
                    .containsOnlyOnce("WON")
                    .doesNotContain("PENDING");
            assertThat(column("select type from notice where order_no = ? and type <> 'grab.lost'", ride.no))
                    .containsExactlyInAnyOrder("grab.won", "ride.accepted");
            assertThat(ride.events()).containsExactly("CREATE", "ACCEPT");
            ride.send(customer, "CANCEL").ok();
            town.move(winner, 500);
        }
    }

    @Test
    void oneDriverClaimsTenRidesAtOnceAndHoldsOne() {
        List<TestRide> rides = ridesInThePool(10);
        Town.Person driver = town.hireDriver(500);

        List<Reply> replies = Concurrently.run(rides.stream()
                .<Supplier<Reply>>map(ride -> () -> ride.claim(driver))
                .toList());

        assertThat(outcomes(replies)).containsOnlyOnce("applied").containsOnly("applied", "COURIER_BUSY");
        assertThat(TestOrder.resultOf(replies.get(outcomes(replies).indexOf("applied")), driver))
                .isEqualTo("WON");
        assertThat(rides).extracting(TestRide::status).containsOnlyOnce("AWAIT_CAR");
        assertThat(driver.get("/pool").list("items")).isEmpty();
    }

    @Test
    void theAnswerIsPendingAndTheResultIsPushed() {
        TestRide ride = town.hailed();
        Town.Person winner = town.hireDriver(500);
        Town.Person loser = town.hireDriver(500);
        SocketClient winners = town.connect(winner).socket();
        SocketClient losers = town.connect(loser).socket();
        SocketClient customers = town.listen(customer.inEnglish());
        holdClaims();

        Reply claim = ride.claim(winner.withKey("tap"));
        assertThat(claim.status() + " " + claim.text("status")).isEqualTo("202 PENDING");
        assertRefused(ride.claim(loser), 409, "BEING_TAKEN");
        assertDuplicate(ride.claim(winner.withKey("tap")), "PENDING");
        assertDuplicate(ride.claim(winner.withKey("second tap")), "PENDING");
        assertThat(ride.status()).isEqualTo("DISPATCHING");
        losers.await("pool.changed");

        backlog.complete(null);
        assertThat(winners.await("grab.won").path("text").asText()).isEqualTo("抢单成功：代驾，直线 12.0 公里，请尽快出发");
        assertThat(customers.await("ride.accepted").path("text").asText()).contains("has a driver");
        losers.await("pool.changed");
        assertDuplicate(ride.claim(winner.withKey("second tap")), "WON");
        assertThat(ride.claim(winner).text("claimId")).isEqualTo(claim.text("claimId"));
        assertRefused(ride.claim(loser), 409, "ALREADY_TAKEN");
        losers.await("pool.changed");
        assertRefused(loser.get("/claims/" + claim.text("claimId")), 404, "NOT_FOUND");
    }

    @Test
    void aLeaseThatRunsOutBehindABacklogLetsMoreInAndOneWins() {
        TestRide ride = town.hailed();
        List<Town.Person> drivers =
                Stream.generate(() -> town.hireDriver(500)).limit(3).toList();
        holdClaims();
        var claims = new ArrayList<Reply>();
        for (Town.Person driver : drivers) {
            claims.add(ride.claim(driver).ok());
            TestBaton.CLOCK.advance(Duration.ofSeconds(2));
        }
        var correlations = new AtomicInteger();
        baton.probes.onBackgroundStatement = sql -> {
            if (sql.matches("(?is)\\s*select.*event_name_ from act_ru_event_subscr.*")) {
                correlations.incrementAndGet();
            }
        };

        backlog.complete(null);

        assertThat(IntStream.range(0, 3).mapToObj(i -> TestOrder.resultOf(claims.get(i), drivers.get(i))))
                .containsExactlyInAnyOrder("WON", "LOST ALREADY_TAKEN", "LOST ALREADY_TAKEN");
        assertThat(drivers.stream().flatMap(driver -> ride.noticesTo(driver).stream()))
                .containsExactlyInAnyOrder("grab.won", "grab.lost", "grab.lost");
        assertThat(correlations).as("only the winner reaches the engine").hasValue(1);
    }

    @Test
    void aClaimThatFailsItsSecondCheckFreesTheOrderForTheOthers() {
        TestRide ride = town.hailed();
        Town.Person first = town.hireDriver(500);
        Town.Person second = town.hireDriver(500);
        SocketClient seconds = town.connect(second).socket();
        holdClaims();
        Reply claim = ride.claim(first).ok();
        baton.sql
                .sql("update listing set leased_until = leased_until + interval '1 hour' where order_no = ?")
                .param(ride.no)
                .update();
        assertRefused(ride.claim(second), 409, "BEING_TAKEN");
        seconds.await("pool.changed");
        town.change(first, "accountBlocked", true);
        seconds.drain();

        backlog.complete(null);

        assertThat(TestOrder.resultOf(claim, first)).isEqualTo("LOST ACCOUNT_BLOCKED");
        seconds.await("pool.changed");
        ride.wonBy(second);
        await().untilAsserted(
                        () -> assertThat(ride.refusals()).containsExactlyInAnyOrder("BEING_TAKEN", "ACCOUNT_BLOCKED"));
    }

    @Test
    void aCancellationAgainstAClaimLeavesTheDriverFree() {
        List<TestRide> rides = ridesInThePool(30);
        Town.Person driver = town.hireDriver(500);
        for (TestRide ride : rides) {
            Reply claim = Concurrently.run(List.<Supplier<Reply>>of(
                            () -> ride.claim(driver),
                            () -> ride.send(customer, "CANCEL").ok()))
                    .get(0);

            assertThat(claim.status() == 202 ? TestOrder.resultOf(claim, driver) : claim.outcome())
                    .isIn("WON", "LOST OUT_OF_ORDER", "OUT_OF_ORDER");
            assertThat(ride.status()).isEqualTo("CANCELLED");
            assertThat(column("select order_no from assignment where courier_id = ? and parting is null", driver.id()))
                    .isEmpty();
        }
    }

    @Test
    void aCancellationOvertakesAClaimInTheQueue() {
        TestRide ride = town.hailed();
        Town.Person driver = town.hireDriver(500);
        holdClaims();
        Reply claim = ride.claim(driver);
        ride.send(customer, "CANCEL").ok();

        backlog.complete(null);

        assertThat(TestOrder.resultOf(claim, driver)).isEqualTo("LOST OUT_OF_ORDER");
        town.hailed().wonBy(driver);
    }

    @Test
    void aWinningClaimIsRedelivered() {
        TestRide ride = town.hailed();
        Town.Person driver = town.hireDriver(500);
        Reply claim = ride.claim(driver);
        assertThat(TestOrder.resultOf(claim, driver)).isEqualTo("WON");
        var looks = new AtomicInteger();
        baton.probes.onBackgroundStatement = sql -> looks.addAndGet(sql.startsWith("update claim") ? 1 : 0);

        await().until(() -> baton.sql
                        .sql(
                                "update outbox set state = 'PENDING', due_at = created_at where type = ? and subject = ? and state = 'SENT'")
                        .params(CLAIM, ride.no)
                        .update()
                == 1);
        await().until(() -> looks.get() > 0);

        // This waits for the order's lock, and so for the second delivery to end.
        assertApplied(ride.send(driver, "START"), "IN_SERVICE");
        assertThat(TestOrder.resultOf(claim, driver)).isEqualTo("WON");
        assertThat(ride.noticesTo(driver)).containsExactly("grab.won");
        assertThat(ride.noticesTo(customer)).containsOnlyOnce("ride.accepted");
    }

    @Test
    void aLetterThatAlwaysThrowsIsDeadLetteredAndCanBeReplayed() {
        List<TestRide> rides = ridesInThePool(4);
        Town.Person driver = town.hireDriver(500);
        var attempts = new AtomicInteger();
        baton.probes.onOutboxMessage = type -> {
            if (type.equals(CLAIM)) {
                attempts.incrementAndGet();
                throw new IllegalStateException("Thrown on purpose");
            }
        };
        Reply claim = rides.get(0).claim(driver);

        JsonNode dead = await().until(() -> deadLettersAbout(rides.get(0)), letters -> !letters.isEmpty())
                .get(0);
        assertThat(attempts).hasValue(3);
        assertThat(dead.path("type").asText() + " " + dead.path("error").asText())
                .isEqualTo("claim.made IllegalStateException");
        baton.probes.reset();
        rides.subList(1, 4).forEach(good -> good.wonBy(town.hireDriver(500)));

        String replays = "/dead-letters/" + dead.path("id").asText() + "/replays";
        assertRefused(dispatcher.client().post(replays, "{}"), 403, "FORBIDDEN");
        assertThat(admin.withKey(replays).post(replays, "{}").number("replayed"))
                .isOne();
        assertThat(TestOrder.resultOf(claim, driver)).isEqualTo("WON");
        assertThat(deadLettersAbout(rides.get(0))).isEmpty();
        assertThat(admin.withKey(replays).post(replays, "{}").outcome()).isEqualTo("duplicate");
        assertRefused(admin.post(replays, "{}"), 404, "NOT_FOUND");
        assertInvalid(admin.post("/dead-letters/nonsense/replays", "{}"), "id");
    }

    @Test
    void anOutageUsesUpNoAttempts() {
        TestRide ride = town.hailed();
        var attempts = new AtomicInteger();
        baton.probes.onOutboxMessage = type -> {
            if (type.equals(CLAIM) && attempts.incrementAndGet() <= 5) {
                throw new QueryTimeoutException("Thrown on purpose");
            }
        };

        ride.wonBy(town.hireDriver(500));

        assertThat(deadLettersAbout(ride)).isEmpty();
    }

    @Test
    void aClaimWhoseLetterIsStuckIsDecidedFromTheDatabase() {
        TestRide ride = town.hailed();
        Town.Person driver = town.hireDriver(500);
        holdClaims();
        Reply claim = ride.claim(driver);

        TestBaton.CLOCK.advance(Duration.ofMinutes(2));

        assertThat(TestOrder.resultOf(claim, driver)).isEqualTo("WON");
    }

    @Test
    void anErrandCanBeClaimedToo() {
        SocketClient others = town.connect(otherRider).socket();
        TestErrand order = town.errandAt("PAID");
        others.await("pool.changed");

        order.wonBy(rider);

        others.await("pool.changed");
        assertRefused(order.send(otherRider, "ACCEPT"), 409, "ALREADY_TAKEN");
        assertDuplicate(order.send(rider, "ACCEPT"), "ACCEPTED");
        assertThat(order.reach("COMPLETED").entriesOf(rider)).containsExactly("EARNING 240");
    }

    private List<JsonNode> deadLettersAbout(TestOrder order) {
        return admin.all("/dead-letters").stream()
                .filter(letter -> letter.path("subject").asText().equals(order.no))
                .toList();
    }
}
