package dev.baton.desk.audit;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Console;
import dev.baton.support.Drawing;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestMenu;
import dev.baton.support.TestPrint;
import dev.baton.support.TestWithdrawal;
import dev.baton.support.Town;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * On a Baton of its own, whose data it breaks. Each breakage is rolled back, except the one made through Cockpit.
 * Stopping a Baton takes Cockpit from every other in the JVM, so this runs apart from the shared one's tests.
 */
class AuditIT extends BatonTest {
    private static final TestBaton OWN = new TestBaton();

    @Override
    protected TestBaton server() {
        return OWN;
    }

    @AfterAll
    static void stop() {
        OWN.stop();
    }

    private List<String> findings() {
        return admin.get("/audit").ok().list("findings").stream()
                .map(finding -> finding.path("rule").asText() + " "
                        + finding.path("orderNo").asText())
                .toList();
    }

    private String metrics() throws IOException {
        try (InputStream scrape =
                baton.address.resolve("/actuator/prometheus").toURL().openStream()) {
            return new String(scrape.readAllBytes(), UTF_8);
        }
    }

    @Test
    void noOrdinaryDayHasAFinding() {
        Stream.of("CREATED", "PAID", "ACCEPTED", "PICKED", "DELIVERED").forEach(town::errandAt);
        town.errandAt("COMPLETED").refund(dispatcher, 10, "COURIER").ok();
        TestWithdrawal.of(town, rider, 100);
        TestErrand cancelled = town.errandAt("ACCEPTED");
        cancelled.refund(dispatcher, 50, "COURIER").ok();
        cancelled.send(customer, "CANCEL").ok();
        cancelled.refundEnds("succeeded").ok();
        town.cashier.paid(cancelled.no, "second-" + cancelled.no, 300).ok();
        for (String outcome : List.of("", "KEEP", "REFUND")) {
            TestErrand wrong = town.placed();
            town.cashier.paid(wrong.no, "wrong-" + wrong.no, 1);
            if (!outcome.isEmpty()) {
                wrong.decide(outcome).ok();
            }
        }
        Stream.of("COMPLETED", "AWAIT_PAYMENT", "IN_SERVICE", "AWAIT_CAR", "DISPATCHING")
                .forEach(status -> {
                    Town.Person driver = town.hireDriver(100);
                    town.hailed(town.centre.ride().put("preferredCourierId", driver.id()))
                            .reach(status, driver);
                });

        assertThat(findings()).isEmpty();
        assertRefused(dispatcher.get("/audit"), 403, "FORBIDDEN");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            PICKED    | STATUS_IS_LAST_EVENT       | update orders set status = 'ACCEPTED' where order_no = :no
            PICKED    | ENGINE_WAITS_FOR_NEXT_STEP | update orders set status = 'ACCEPTED' where order_no = :no
            PICKED    | ENGINE_WAITS_FOR_NEXT_STEP | update orders set status = 'FAILED', deadline_at = null where order_no = :no
            PAID      | OPEN_WORK_HAS_A_PROCESS    | insert into refund (refund_no, transaction_id, amount_fen, status, deadline_at, created_at) values ('r', concat('TX-', :no), 1, 'PENDING', now(), now())
            ACCEPTED  | ONE_COURIER                | delete from assignment where order_no = :no
            COMPLETED | ONE_COURIER                | update assignment set parting = null, ended_at = null where order_no = :no
            PAID      | ONE_COURIER                | delete from listing where order_no = :no
            DELIVERED | ONE_EARNING                | update orders set status = 'COMPLETED', deadline_at = null where order_no = :no
            COMPLETED | ONE_EARNING                | update orders set status = 'CANCELLED' where order_no = :no
            COMPLETED | ONE_EARNING                | update errand set tip_fen = 1 where order_no = :no
            PAID      | BOOKS_ADD_UP               | update payment set amount_fen = 301 where order_no = :no
            COMPLETED | BOOKS_ADD_UP               | insert into ledger_entry (kind, reference, order_no, from_account, to_account, amount_fen, at) values ('GOODS', :no, :no, 'HELD', 'PLATFORM', 1, now())
            COMPLETED | WALLETS_ADD_UP             | update wallet set available_fen = available_fen + 1 where account in (select wallet from ledger_entry where order_no = :no)
            COMPLETED | WALLETS_ADD_UP             | update wallet set reserved_fen = 1 where account in (select wallet from ledger_entry where order_no = :no)
            PAID      | NO_STUCK_LETTER            | insert into outbox (channel, address, type, subject, body, created_at, due_at) values ('bus', 'a', 't', :no, '', now(), now() - interval '6 minutes')
            ACCEPTED  | NO_STUCK_CLAIM             | insert into claim select 'c', order_no, courier_id, 'PENDING', null, now() - interval '6 minutes' from orders where order_no = :no
            CREATED   | TIMER_KEEPS_DEADLINE       | update act_ru_job set duedate_ = '2099-01-01' where process_instance_id_ in (select id_ from act_ru_execution where business_key_ = :no)
            CREATED   | NO_STUCK_KEPT_MESSAGE      | insert into kept_message (type, business_key, body, kept_at) values ('payment', :no, '', now() - interval '6 minutes')
            PAID      | CHARGE_FITS_PAYMENT        | insert into charge (charge_no, order_no, kind, amount_fen, status, deadline_at, created_at) values ('c', :no, 'TIP', 1, 'PAID', now(), now())
            COMPLETED | CHARGE_FITS_PAYMENT        | insert into charge (charge_no, order_no, kind, amount_fen, status, deadline_at, created_at) values ('c', :no, 'TIP', 1, 'DUE', now(), now())
            DELIVERED | DELIVERY_HAS_PROOF         | update errand set terms = jsonb_build_object('deliveryProof', 'CODE') where order_no = :no
            COMPLETED | SETTLED_AS_AGREED          | update errand set terms = jsonb_build_object('riderMaySettle', false) where order_no = :no
            COMPLETED | SETTLED_AS_AGREED          | update errand set terms = jsonb_build_object('holdEarningsSeconds', 60) where order_no = :no
            COMPLETED | COMPLAINT_HOLDS_EARNINGS   | insert into disputed_order values (:no)
            PAID      | LIABILITY_OF_A_PARTY       | insert into ledger_entry (kind, reference, order_no, from_account, to_account, amount_fen, at) values ('LIABILITY', :no, :no, 'COURIER:stranger', 'HELD', 1, now())
            PAID      | BLOCKED_CUSTOMER_ORDERS_NOTHING | insert into customer select customer_id, true, '', '', now() - interval '1 hour' from orders where order_no = :no
            COMPLETED | GRANTS_ARE_ON_RECORD       | insert into ledger_entry (kind, reference, order_no, from_account, to_account, amount_fen, at) values ('LIABILITY', :no, :no, 'PLATFORM', 'HELD', 1, now())
            COMPLETED | GRANTS_WITHIN_LIMITS       | insert into money_grant (order_no, grantor, amount_fen, order_limit_fen, at) select :no, n, 2, 3, now() from generate_series(1, 2) n
            COMPLETED | GRANTS_WITHIN_LIMITS       | insert into money_grant (order_no, grantor, amount_fen, daily_limit_fen, at) select :no, 'li', 2, 3, now() from generate_series(1, 2)
            COMPLETED | ADJUSTMENTS_HAVE_A_NAME    | insert into ledger_entry (kind, reference, from_account, to_account, amount_fen, at) select 'ADJUSTMENT', :no, 'PLATFORM', wallet, 1, now() from ledger_entry where order_no = :no and kind = 'EARNING'
            COMPLETED | WITHDRAWAL_WAS_REVIEWED    | insert into withdrawal (withdrawal_no, wallet, payee_name, provider, address, amount_fen, status, deadline_at, created_at, review_above_fen) select n, wallet, '', 'CASHIER', '', 2, 'SUCCEEDED', now(), now(), 3 from ledger_entry, generate_series(1, 2) n where order_no = :no and kind = 'EARNING'
            PICKED    | CANCEL_REQUEST_FITS_ORDER  | update errand set cancel_no = 'x', cancel_status = 'OPEN', cancel_asked_at = now() where order_no = :no
            PICKED    | GOODS_WITHIN_BUDGET        | update errand set goods_cost_fen = 2001 where order_no = :no
            PICKED    | PHOTOS_WITHIN_LIMITS       | insert into photo select n, :no, '', '', now() from generate_series(1, 11) n
            CREATED   | NO_STUCK_DEADLINE          | update act_ru_job set duedate_ = '2020-01-01' where process_instance_id_ in (select id_ from act_ru_execution where business_key_ = :no)
            """)
    void eachRuleFires(String status, Rule rule, String breakage) {
        assertFires(town.errandAt(status).no, rule, breakage);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            AWAIT_PAYMENT | FARE_ADDS_UP                  | update orders set amount_fen = 158200 where order_no = :no
            AWAIT_PAYMENT | FARE_ADDS_UP                  | update ride set fare = replace(fare::text, 'DISTANCE', 'ADJUSTMENT')::jsonb where order_no = :no
            AWAIT_PAYMENT | DOUBTFUL_FARE_WAS_REVIEWED    | update ride set distance_meters = 26000, terms = jsonb_build_object('reviewAboveMeters', 1000) where order_no = :no
            AWAIT_PAYMENT | DOUBTFUL_FARE_WAS_REVIEWED    | update ride set extras_fen = 2, terms = jsonb_build_object('reviewExtrasAboveFen', 1) where order_no = :no
            AWAIT_PAYMENT | WAITING_FOLLOWS_ARRIVAL       | update ride set fare = replace(fare::text, 'DISTANCE', 'WAITING')::jsonb where order_no = :no
            AWAIT_CAR     | WAITING_FOLLOWS_ARRIVAL       | insert into charge (charge_no, order_no, kind, amount_fen, status, deadline_at, created_at) values ('c', :no, 'CANCEL_FEE', 1, 'VOID', now(), now())
            DISPATCHING   | BOOKING_IS_DISPATCHED_IN_TIME | with late as (update ride set appointment_at = now() - interval '1 hour' where order_no = :no) update orders set status = 'BOOKED' where order_no = :no
            AWAIT_PAYMENT | WRITTEN_OFF_FARE_IS_OWED      | update orders set status = 'FAILED', deadline_at = null, owed = true where order_no = :no
            IN_SERVICE    | TRACK_WITHIN_LIMITS           | insert into track values (:no, 20001)
            COMPLETED     | ONE_EARNING                   | update ride set extras_fen = 1000 where order_no = :no
            COMPLETED     | SETTLED_AS_AGREED             | update ride set terms = jsonb_build_object('holdEarningsSeconds', 60) where order_no = :no
            """)
    void eachRuleAboutRidesFires(String status, Rule rule, String breakage) {
        Town.Person driver = town.hireDriver(100);
        assertFires(town.hailed().reach(status, driver).no, rule, breakage);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            PAID      | MERCHANT_ACCEPTED_FIRST     | update errand set accept_within_seconds = 1 where order_no = :no
            COMPLETED | MERCHANT_GETS_THE_GOODS     | update errand set goods_commission_fen = 1 where order_no = :no
            PAID      | DAY_NUMBERS_RUN_ON          | update errand set day_no = 2 where order_no = :no
            PAID      | CANCELLED_TICKET_HAS_A_SLIP | update orders set status = 'CANCELLED', deadline_at = null where order_no = :no
            PAID      | TICKET_WAITS_FOR_ITS_TIME   | update print_task set due_at = '2099-01-01' where ticket_id = (select id from ticket where order_no = :no)
            """)
    void eachRuleAboutKitchensFires(String status, Rule rule, String breakage) {
        Shop shop = town.openShop().install("p", json("driver", "PULL", "cancelSlips", true));
        TestErrand order = town.placedBy(shop, town.takeaway(shop)).reach(status);
        shop.report(shop.pull("p").text("taskId"), "CONFIRM").ok();
        assertFires(order.no, rule, breakage);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            GOODS_ARE_THE_ITEMS  | update errand set goods_fen = 1 where order_no = :no
            GOODS_ARE_THE_ITEMS  | update errand set goods_cost_fen = 1 where order_no = :no
            PORTIONS_FIT_ORDER   | delete from portion where order_no = :no
            PORTIONS_FIT_ORDER   | update portion set price_fen = 1400 where order_no = :no
            PORTIONS_FIT_ORDER   | update orders set status = 'CANCELLED', deadline_at = null where order_no = :no
            DISH_IS_NOT_OVERSOLD | update portion set daily_stock = 1 where order_no = :no
            """)
    void eachRuleAboutMenusFires(Rule rule, String breakage) {
        assertFires(TestMenu.open(town).placed(TestMenu.item("noodles", 2, "large")).no, rule, breakage);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            SURCHARGES_ARE_IN_THE_FEE      | update errand set surcharges = jsonb_build_array(jsonb_build_object('amountFen', 301)) where order_no = :no
            FOLLOW_UP_HAS_ITS_EVENT        | insert into follow_up values ('F1', 'call', :no, 9, null, now(), now(), null)
            OPEN_WORK_HAS_A_PROCESS        | insert into follow_up values ('F1', 'call', :no, 1, null, now(), null, null)
            EXTERNAL_TASK_ENDS_AT_A_PERSON | delete from act_ru_job where process_instance_id_ in (select id_ from act_ru_execution where business_key_ = :no)
            """)
    void eachRuleAboutTheOperatorsLogicFires(Rule rule, String breakage) {
        TestErrand order = Drawing.of("errand")
                .on(Drawing.AFTER_PAYMENT, Drawing.worker("audit"))
                .using(baton, town::placed);
        assertFires(order.reach("PAID").no, rule, breakage);
    }

    @Test
    void aStartedMealThatItsCustomerCancelledIsFound() {
        TestErrand order = town.mealFrom(town.openShop(), 1000).reach("PAID");
        order.send(customer, "CANCEL").ok();
        assertFires(order.no, Rule.STARTED_MEAL_IS_PAID, "update errand set ready_at = now() where order_no = :no");
    }

    private void assertFires(String no, Rule rule, String breakage) {
        Audit audit = baton.bean(Audit.class);

        baton.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            transaction.setRollbackOnly();
            assertThat(audit.ofEverything().findings()).isEmpty();
            baton.sql.sql(breakage).param("no", no).update();
            assertThat(List.of(audit.ofOpenRows(), audit.ofEverything()))
                    .allSatisfy(result -> assertThat(result.findings())
                            .anyMatch(finding -> finding.rule() == rule
                                    && (no.equals(finding.orderNo())
                                            || finding.detail().en().contains(rider.id()))));
        });
    }

    @Test
    void anInstanceThatAnAdminDeletedIsFoundAndCanBeStartedAgain() throws IOException {
        TestErrand order = town.errandAt("PICKED");
        var cockpit = new Console(baton.address);
        cockpit.signIn("cockpit", "admin", TestBaton.ADMIN_PASSWORD);
        assertThat(cockpit.send(
                                "DELETE",
                                Console.ENGINE + "/process-instance/"
                                        + baton.instancesOf(order.no).get(0).getId(),
                                "")
                        .statusCode())
                .isEqualTo(204);

        assertThat(findings()).containsExactly("ENGINE_WAITS_FOR_NEXT_STEP " + order.no);
        assertThat(dispatcher.get("/desk/audit").text("findings/0/orderNo")).isEqualTo(order.no);
        assertThat(metrics()).contains("baton_audit_findings 1.0");
        assertRefused(order.deliver(rider), 503, "UNAVAILABLE");
        assertThat(dispatcher.get("/desk/overview").list("attention/items"))
                .anyMatch(matter -> matter.path("id").asText().equals(order.no)
                        && matter.at("/causes/0").asText().equals("MISSING"));

        cockpit.send(
                "POST",
                Console.ENGINE + "/process-definition/key/errand/start",
                json(
                        "businessKey",
                        order.no,
                        "startInstructions",
                        List.of(json("type", "startBeforeActivity", "activityId", "Task_AwaitDelivery"))));
        order.reach("COMPLETED");
        assertThat(findings()).isEmpty();
    }

    @Test
    void prometheusHearsOfMessagesWaitsAndUnknownPrints() throws IOException {
        TestErrand order = town.errandAt("PICKED");
        order.send(rider, "SORT", "buildingId", "15");
        atOnce(3, () -> order.send(rider, "SORT", "buildingId", "12"));
        TestPrint.registered(baton, town.openShop().install("p", json("driver", "PULL")), "p")
                .report("UNKNOWN")
                .ok();

        assertThat(metrics())
                .contains(
                        "baton_messages_total{name=\"SORT\",outcome=\"applied\"} 1.0",
                        "baton_messages_total{name=\"SORT\",outcome=\"duplicate\"} 2.0",
                        "baton_messages_total{name=\"SORT\",outcome=\"WRONG_BUILDING\"} 1.0",
                        "baton_prints_unknown 1.0")
                .containsPattern("baton_pool_wait_seconds_count [1-9]")
                .containsPattern("baton_outbox_age_seconds [0-9]")
                .doesNotContain(order.no);
    }
}
