package dev.baton.order;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.core.Bilingual;
import dev.baton.core.Caller;
import dev.baton.core.Id;
import dev.baton.core.OrderNo;
import dev.baton.notification.feed.Feed;
import dev.baton.notification.feed.Notice;
import dev.baton.platform.database.Jdbc;
import dev.baton.platform.database.Transactions;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.camunda.bpm.engine.ManagementService;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** One test for each race in docs/architecture.md. */
class RacesTest extends BatonTest {

    private final ManagementService jobs = baton.engine.getManagementService();

    @Test
    void fiftyRidersAcceptAtOnceAndOneHoldsIt() {
        List<Town.Person> riders = Stream.generate(town::hireRider).limit(50).toList();
        TestErrand order = town.errandAt("PAID");

        List<Reply> replies = Concurrently.run(riders.stream()
                .<Supplier<Reply>>map(each -> () -> order.send(each, "ACCEPT"))
                .toList());

        assertThat(outcomes(replies)).containsOnlyOnce("applied").containsOnly("applied", "ALREADY_TAKEN");
        assertThat(order.view().text("courierId"))
                .isEqualTo(riders.get(outcomes(replies).indexOf("applied")).id());
        assertThat(order.events()).containsExactly("CREATE", "PAY", "ACCEPT");
        assertThat(order.refusals()).hasSize(49);
    }

    @Test
    void oneRiderAcceptsTenAtOnceAndHoldsNoMoreThanTheyHaveRoomFor() {
        town.change(rider, "capacity", 3);
        List<TestErrand> orders =
                Stream.generate(() -> town.errandAt("PAID")).limit(10).toList();

        List<Reply> replies = Concurrently.run(orders.stream()
                .<Supplier<Reply>>map(order -> () -> order.send(rider, "ACCEPT"))
                .toList());

        assertThat(outcomes(replies))
                .containsOnly("applied", "COURIER_BUSY")
                .filteredOn("applied"::equals)
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ACCEPT", "CANCEL"})
    void aDeadlineAgainstAMessageNeverDeadlocks(String message) {
        town.change(rider, "capacity", 100);
        for (int round = 0; round < 20; round++) {
            TestErrand order = town.errandAt("PAID");
            String timer = baton.jobsOf(order.no).get(0).getId();
            TestBaton.CLOCK.advance(Duration.ofMinutes(15));
            Town.Person sender = message.equals("ACCEPT") ? rider : customer;

            String outcome = againstTimer(timer, () -> order.send(sender, message));

            assertThat(outcome).isIn("applied", "OUT_OF_ORDER");
            boolean accepted = message.equals("ACCEPT") && outcome.equals("applied");
            assertThat(order.events()).containsExactly("CREATE", "PAY", accepted ? "ACCEPT" : "CANCEL");
            assertThat(order.refunds()).hasSize(accepted ? 0 : 1);
        }
    }

    @Test
    void aJobAcquiredBeforeARescheduleIsUnlockedAndSkipped() {
        TestErrand order = town.errandAt("ACCEPTED");
        String timer = baton.jobsOf(order.no).get(0).getId();
        TestBaton.CLOCK.advance(Duration.ofMinutes(30));
        acquire(timer);
        order.reschedule(Duration.ofHours(1)).ok();

        jobs.executeJob(timer);

        assertThat(order.status()).isEqualTo("ACCEPTED");
        assertThat(baton.sql
                        .sql("select lock_owner_ is null from act_ru_job where id_ = ?")
                        .param(timer)
                        .query(Boolean.class)
                        .single())
                .isTrue();
        order.after(Duration.ofMinutes(90));
        assertThat(order.status()).isEqualTo("PAID");
    }

    @Test
    void aJobAcquiredInTheMiddleOfAPickUpCostsOnlyARetry() {
        TestErrand order = town.errandAt("ACCEPTED");
        String timer = baton.jobsOf(order.no).get(0).getId();
        assertRetriesThePickUp(order, () -> acquire(timer));
    }

    /** The wait's execution then outlives its deletion, and its parent's breaks a foreign key. */
    @Test
    void anAdminsEditInTheMiddleOfAPickUpCostsOnlyARetry() {
        TestErrand order = town.errandAt("ACCEPTED");
        String waiting = baton.jobsOf(order.no).get(0).getExecutionId();
        assertRetriesThePickUp(
                order, () -> baton.engine.getRuntimeService().setVariableLocal(waiting, "note", "checked"));
    }

    private void assertRetriesThePickUp(TestErrand order, Runnable meanwhile) {
        var attempts = new AtomicInteger();
        baton.probes.onStatement = sql -> {
            if (sql.contains("delete from ACT_RU_EXECUTION") && attempts.incrementAndGet() == 1) {
                CompletableFuture.runAsync(meanwhile).join();
            }
        };
        try {
            assertApplied(order.pickUp(rider), "PICKED");
        } finally {
            baton.probes.onStatement = sql -> {};
        }
        assertThat(attempts).hasValue(2);
        assertThat(order.events()).containsOnlyOnce("PICKUP");
    }

    private void acquire(String jobId) {
        baton.sql
                .sql(
                        "update act_ru_job set lock_owner_ = 'node', lock_exp_time_ = now(), rev_ = rev_ + 1 where id_ = ?")
                .param(jobId)
                .update();
    }

    @Test
    void theOrdersLockLetsForeignKeyChecksPass() {
        TestErrand order = town.errandAt("PAID");
        long rows = baton.bean(Transactions.class).run(() -> {
            assertThat(baton.bean(OrderTable.class).lock(new OrderNo(order.no))).isPresent();
            return CompletableFuture.supplyAsync(() -> baton.sql
                            .sql("select 1 from orders where order_no = ? for key share nowait")
                            .param(order.no)
                            .query(Integer.class)
                            .list()
                            .size())
                    .join();
        });
        assertThat(rows).isOne();
    }

    @Test
    void manyOrdersOfOneCustomerAndOneRiderSettleSideBySide() {
        List<TestErrand> orders =
                Stream.generate(() -> town.errandAt("PAID")).limit(10).toList();
        Concurrently.run(orders.stream()
                .<Supplier<TestErrand>>map(order -> () -> order.reach("COMPLETED"))
                .toList());

        assertThat(rider.balance()).isEqualTo(2400);
        assertThat(TestOrder.texts(customer.client().all("/notifications"), "id"))
                .isEqualTo(
                        IntStream.rangeClosed(1, 30).mapToObj(String::valueOf).toList());
    }

    @Test
    void aNoticeThatCommitsLateIsNotSkipped() {
        TestErrand slow = town.errandAt("CREATED");
        TestErrand quick = town.errandAt("CREATED");
        var notice = new Notice(
                Caller.customer(new Id(customer.id())),
                "errand.picked",
                new OrderNo(slow.no),
                new Bilingual("慢", "slow"));

        var overtaking = new AtomicReference<CompletableFuture<Reply>>();
        baton.bean(Transactions.class).run(() -> {
            baton.bean(Feed.class).send(notice);
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void beforeCommit(boolean readOnly) {
                    baton.bean(Jdbc.class).exists("select");
                    overtaking.set(CompletableFuture.supplyAsync(() -> quick.send(customer, "CANCEL")));
                    await().until(() -> baton.sql
                            .sql("select count(*) > 0 from pg_locks where not granted")
                            .query(Boolean.class)
                            .single());
                    assertThat(customer.get("/notifications").list("items")).isEmpty();
                }
            });
            return true;
        });
        overtaking.get().join().ok();

        assertThat(TestOrder.texts(customer.client().all("/notifications"), "orderNo"))
                .containsExactly(slow.no, quick.no);
    }

    @Test
    void aDecisionAgainstACancellationEndsTheOrderOnce() {
        for (int round = 0; round < 10; round++) {
            TestErrand order = town.errandAt("ACCEPTED");
            order.report("OTHER").ok();
            String decisions = "/desk/tasks/" + order.taskId() + "/decisions";

            List<Reply> replies = Concurrently.run(List.<Supplier<Reply>>of(
                    () -> order.send(customer, "CANCEL"),
                    () -> admin.post(decisions, Client.json("outcome", "FAIL", "reason", "x"))));

            assertThat(outcomes(replies)).isIn(List.of("applied", "NOT_FOUND"), List.of("OUT_OF_ORDER", "applied"));
            assertThat(order.refunds()).hasSize(1);
        }
    }

    @Test
    void aPaymentAgainstACancellationIsRefundedOnce() {
        for (int round = 0; round < 10; round++) {
            TestErrand order = town.errandAt("CREATED");
            Concurrently.run(List.<Supplier<Reply>>of(
                    () -> order.send(customer, "CANCEL").ok(),
                    () -> order.pay().ok(),
                    () -> order.pay().ok()));
            assertThat(order.refunds()).containsExactly("300 PENDING");
        }
    }

    @Test
    void aTokenMovedByHandChangesNoOrder() {
        TestErrand order = town.errandAt("ACCEPTED");
        String instance = baton.instancesOf(order.no).get(0).getId();
        baton.engine
                .getRuntimeService()
                .createProcessInstanceModification(instance)
                .startBeforeActivity("Task_AwaitSettlement")
                .execute();

        assertRefused(order.pickUp(rider), 503, "UNAVAILABLE");
        assertRefused(order.send(rider, "SETTLE"), 503, "UNAVAILABLE");
        assertThat(rider.balance()).isZero();
    }
}
