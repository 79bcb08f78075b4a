package dev.baton.wechat.miniprogram;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import dev.baton.support.WechatWire;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.core.io.ClassPathResource;

class ShippingReportsTest extends BatonTest {

    private final StandInMiniProgram wechat = StandInMiniProgram.CLOUD;
    private final Town.Person student =
            StandInMiniProgram.signInToTheManagedApp(baton.address, "CUSTOMER", Town.unique("openid"), null);

    private TestErrand paid(Town.Person payer, Integer... errors) {
        TestErrand order = town.checkedOut(payer);
        wechat.shippingErrors.put("42-" + order.no, new ArrayDeque<>(List.of(errors)));
        order.payByWechat(TestBaton.CLOCK.instant()).ok();
        return order;
    }

    private void chaseTo(String state, String tradeNo) {
        baton.chase(
                "42-" + tradeNo,
                () -> baton.sql
                        .sql("select state from shipping_report where transaction_id = ?")
                        .param("42-" + tradeNo)
                        .query(String.class)
                        .single()
                        .equals(state));
    }

    private List<JsonNode> uploads(String tradeNo) {
        return wechat.shipments.getOrDefault("42-" + tradeNo, List.of());
    }

    private Reply decide(TestOrder order, String outcome) {
        return dispatcher
                .client()
                .post("/desk/shipments/42-" + order.no + "/decisions", json("outcome", outcome, "reason", "已核实"));
    }

    @Test
    void eachPaymentIsReportedOnceWhenItsParcelIsUnderWay() {
        TestErrand order = paid(student);
        WechatWire.notify(baton.address, "TRANSACTION.SUCCESS", StandInWechatPay.CLOUD.trades.get(order.no))
                .ok();
        String tip = order.prepayTip(student, 200);
        order.payByWechat(tip).ok();
        chaseTo("DUE", order.no);
        assertThat(uploads(order.no)).isEmpty();

        order.reach("PICKED");

        for (String trade : List.of(order.no, tip)) {
            chaseTo("REPORTED", trade);
            assertThat(uploads(trade))
                    .singleElement()
                    .matches(upload -> upload.path("logistics_type").asInt() == 2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10060023, 10060002, 10060004})
    void aRetrySendsTheSameReport(int last) {
        TestErrand order = paid(student, 10060001, -1, last).reach("PICKED");

        chaseTo("REPORTED", order.no);

        assertThat(uploads(order.no)).hasSize(3).containsOnly(uploads(order.no).get(0));
    }

    @Test
    void anAppThatIsNotManagedAndARefundedPaymentNeedNoReport() {
        TestErrand unmanaged = paid(town.wechatCustomer()).reach("PICKED");
        TestErrand refunded = paid(student);
        refunded.send(student, "CANCEL").ok();
        await().until(() -> !StandInWechatPay.CLOUD.refundsOf(refunded.no).isEmpty());
        StandInWechatPay.CLOUD.refundsOf(refunded.no).get(0).put("status", "SUCCESS");
        baton.chase(
                refunded.money().text("refunds/0/refundNo"),
                () -> refunded.refunds().equals(List.of("300 SUCCEEDED")));

        Stream.of(unmanaged, refunded).forEach(order -> chaseTo("NOT_NEEDED", order.no));
        assertThat(Stream.of(unmanaged, refunded).map(order -> uploads(order.no)))
                .allMatch(List::isEmpty);
    }

    @Test
    void aRefusedReportGoesToTheDeskAtOnce() {
        TestErrand order = paid(student, 10060031).reach("PICKED");
        chaseTo("REFUSED", order.no);

        assertThat(order.file().text("matters/0/detail")).contains("10060031 see the document");
        decide(order, "REPORTED").ok();

        assertThat(order.file().list("matters")).isEmpty();
        assertRefused(decide(order, "REPORT_NOW"), 404, "NOT_FOUND");
    }

    @Test
    void oneThatWaitsGoesToTheDeskAfterADayAndToTheAuditAfterTwo() {
        TestErrand order = paid(student);
        chaseTo("DUE", order.no);
        TestBaton.CLOCK.advance(Duration.ofHours(25));
        assertThat(order.file().text("matters/0/kind")).isEqualTo("SHIPMENT_UNREPORTED");
        TestBaton.CLOCK.advance(Duration.ofHours(24));
        assertThat(admin.get("/audit").list("findings"))
                .anyMatch(finding -> finding.toString().contains("SHIPMENT_IS_REPORTED")
                        && finding.toString().contains(order.no));

        decide(order, "REPORT_NOW").ok();

        chaseTo("REPORTED", order.no);
        assertThat(order.file().list("matters")).isEmpty();
    }

    private TestErrand repaidByHand() {
        TestErrand order = paid(student);
        StandInWechatPay.CLOUD.mishaps.put("42-" + order.no, StandInWechatPay.Mishap.REFUSED);
        order.send(student, "CANCEL").ok();
        TestBaton.CLOCK.advance(Duration.ofMinutes(31));
        baton.runDueJobs(order.money().text("refunds/0/refundNo"));

        order.decide("REFUNDED").ok();
        return order;
    }

    @Test
    void aPaymentThatStaffRepaidByHandIsStillReported() {
        TestErrand order = repaidByHand();

        chaseTo("REPORTED", order.no);
        assertThat(uploads(order.no))
                .singleElement()
                .matches(upload -> upload.path("logistics_type").asInt() == 3);
    }

    @ParameterizedTest
    @CsvSource({"5, 16", "40, 42"})
    void anErrandThatIsBookedDaysAheadIsAPreSaleAndItsPickUpStartsTheReport(int bookedInDays, int promisedInDays) {
        TestErrand order = paid(student);
        String id = "42-" + order.no;
        order.send(
                        student,
                        "RESCHEDULE",
                        "appointmentAt",
                        TestBaton.CLOCK
                                .instant()
                                .plus(Duration.ofDays(bookedInDays))
                                .toString())
                .ok();
        await().until(() -> wechat.preSales.containsKey(id)
                && baton.sql
                        .sql("select count(*) = 0 from outbox where subject = ? and state in ('PENDING', 'DEAD')")
                        .param(id)
                        .query(Boolean.class)
                        .single());
        assertThat(Duration.between(TestBaton.CLOCK.instant().minusSeconds(60), wechat.preSales.get(id))
                        .toDays())
                .isEqualTo(promisedInDays);

        TestBaton.CLOCK.advance(Duration.ofDays(3));
        Client staff = baton.operator.as("ADMIN", "admin");
        assertThat(staff.get("/desk/orders/" + order.no).list("matters")).isEmpty();
        assertThat(staff.get("/audit").list("findings"))
                .noneMatch(finding -> finding.toString().contains("SHIPMENT_IS_REPORTED")
                        && finding.toString().contains(order.no));
        Client carrier = baton.operator.as("COURIER", rider.id());
        Operator.RIDERS_MESSAGES
                .subList(0, 2)
                .forEach(message -> carrier.post("/errands/" + order.no + "/messages", message)
                        .ok());

        await().until(() -> uploads(order.no).size() == 1);
    }

    @Test
    void theUpgradeReopensAReportThatWasDroppedForARefundByHand() throws IOException {
        TestErrand byHand = repaidByHand();
        TestErrand notRefunded = paid(student).reach("PICKED");
        Stream.of(byHand, notRefunded).forEach(order -> {
            chaseTo("REPORTED", order.no);
            baton.sql
                    .sql("update shipping_report set state = 'NOT_NEEDED' where transaction_id = ?")
                    .param("42-" + order.no)
                    .update();
        });
        chaseTo("DUE", paid(student).no);
        String migration = new ClassPathResource("db/migration/V21__A_busy_day.sql").getContentAsString(UTF_8);

        baton.sql
                .sql(migration.replaceFirst("(?s).*(update shipping_report .*?);.*", "$1"))
                .update();

        chaseTo("DUE", byHand.no);
        chaseTo("NOT_NEEDED", notRefunded.no);
    }
}
