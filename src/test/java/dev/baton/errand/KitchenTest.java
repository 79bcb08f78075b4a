package dev.baton.errand;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.SocketClient;
import dev.baton.sample.client.StandInPrinter;
import dev.baton.support.BatonTest;
import dev.baton.support.CloudPrinter;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.StandInXpyun;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.Town;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KitchenTest extends BatonTest {
    private final Shop shop = town.openShop()
            .change("acceptWithinSeconds", 300, "commissionBps", 1000)
            .install("p", json("driver", "PULL", "cancelSlips", true));
    private final Town.Person merchant = new Town.Person(shop.id(), shop.client());

    private TestErrand paid() {
        return town.placedBy(shop, town.takeaway(shop)).reach("PAID");
    }

    private TestErrand accepted() {
        TestErrand order = paid();
        order.send(merchant, "MERCHANT_ACCEPT").ok();
        return order;
    }

    private static String allowed(Reply reply) {
        return reply.body().path("allowedMessages").toString();
    }

    @Test
    void anOrderIsNeitherPrintedNorOfferedUntilItsMerchantAccepts() {
        TestErrand order = paid();
        shop.change("acceptWithinSeconds", 0, "commissionBps", 5000);
        assertThat(allowed(order.viewAs(merchant))).isEqualTo("[\"CANCEL\",\"MERCHANT_ACCEPT\"]");
        assertThat(order.isInPoolOf(rider)).isFalse();
        assertRefused(order.viewAs(rider), 404, "NOT_FOUND");
        Stream.of(
                        order.send(rider, "ACCEPT"),
                        order.claim(rider),
                        order.reassign(rider),
                        order.send(merchant, "READY"),
                        shop.client().post("/print-tasks", json("orderNo", order.no, "printerId", "p")))
                .forEach(early -> assertRefused(early, 409, "OUT_OF_ORDER"));
        order.send(dispatcher, "CORRECT", "buildingId", "15", "reason", "填错了").ok();
        assertAuditIsContent(List.of(order));

        assertThat(outcomes(atOnce(4, () -> order.send(merchant, "MERCHANT_ACCEPT"))))
                .containsOnlyOnce("applied")
                .containsOnly("applied", "duplicate");

        assertThat(shop.pull("p").text("text")).contains("#1", "15号楼");
        assertThat(Duration.between(TestBaton.CLOCK.instant(), order.deadline()))
                .isGreaterThan(Duration.ofMinutes(14));
        order.reach("PICKED").send(rider, "DELIVER", "buildingId", "15").ok();
        assertThat(order.reach("COMPLETED").shares()).containsExactly(0, 240, 2475, 335);
        assertAuditIsContent(List.of(order));
    }

    @Test
    void theMerchantIsToldAtOnceAndTheCustomerHearsWhyTheyReject() {
        String phone = Town.uniquePhone();
        shop.change("phone", phone);
        StandInMiniProgram.login(baton.address, "MERCHANT", "o-" + shop.id(), phone)
                .ok();
        SocketClient socket = town.listen(merchant);
        TestErrand order = paid();
        assertThat(socket.await("errand.paid").path("text").asText()).contains("#1", "前接单");
        await().until(() ->
                StandInMiniProgram.CLOUD.messagesTo("o-" + shop.id()).toString().contains(order.no));

        assertApplied(order.send(merchant, "CANCEL", "reason", "100% 卖完了"), "CANCELLED");

        assertThat(customer.get("/notifications").body().toString()).contains("已被商家取消（100% 卖完了）");
        assertThat(order.refunds()).containsExactly("3050 PENDING");
        assertThat(shop.ticketsOf(order.no)).isEmpty();
    }

    @Test
    void aRestoredOrderStillWaitsForItsMerchant() {
        TestErrand order = paid();
        baton.engine
                .getRuntimeService()
                .deleteProcessInstance(baton.instancesOf(order.no).get(0).getId(), "by mistake");

        admin.post("/desk/processes/" + order.no + "/recoveries", json("outcome", "RESTORE", "reason", "误删"))
                .ok();

        assertThat(order.isInPoolOf(rider)).isFalse();
        assertApplied(order.send(merchant, "MERCHANT_ACCEPT"), "PAID");
        assertThat(order.isInPoolOf(rider)).isTrue();
    }

    @Test
    void readyReachesTheRiderOnceWhoeverComesFirst() {
        TestErrand early = accepted();
        assertApplied(early.send(merchant, "READY"), "PAID");
        assertDuplicate(early.reach("ACCEPTED").send(merchant, "READY"), "ACCEPTED");
        assertThat(rider.get("/notifications").text("items/0/text")).contains("#1", "已出餐");

        TestErrand late = accepted().reach("ACCEPTED");
        atOnce(3, () -> late.send(merchant, "READY").ok());

        assertThat(late.noticesTo(rider)).containsExactly("errand.assigned", "errand.ready");
        assertThat(late.viewAs(rider).number("dayNo")).isEqualTo(2);
        assertThat(late.viewAs(rider).body().has("goodsCommissionFen")).isFalse();
    }

    @Test
    void aClosedShopTakesNoNewOrderButFinishesItsOwn() {
        TestErrand placed = town.placedBy(shop, town.takeaway(shop));

        shop.client().put("/merchants/me/presence", json("open", false)).ok();

        assertRefused(admin.post("/errands", town.takeaway(shop)), 409, "MERCHANT_CLOSED");
        assertApplied(placed.reach("PAID").send(merchant, "MERCHANT_ACCEPT"), "PAID");
    }

    @Test
    void concurrentPaymentsGetEachNumberOnceAndTheNextDayBeginsAgain() {
        List<TestErrand> orders = Stream.generate(() -> town.placedBy(shop, town.takeaway(shop)))
                .limit(13)
                .toList();
        assertRefused(town.cashier.paid(orders.get(12).no, "short-" + shop.id(), 1), 422, "AMOUNT_MISMATCH");

        Concurrently.run(orders.stream()
                .limit(12)
                .<Supplier<Reply>>flatMap(order -> Stream.of(order::pay, order::pay))
                .toList());

        assertThat(orders.stream()
                        .limit(12)
                        .map(order -> order.view().number("dayNo"))
                        .sorted())
                .containsExactlyElementsOf(LongStream.rangeClosed(1, 12).boxed().toList());
        assertAuditIsContent(orders);
        Instant now = TestBaton.CLOCK.instant();
        TestBaton.CLOCK.advance(Duration.between(
                now,
                now.atZone(ZoneId.of("Asia/Shanghai"))
                        .plusDays(1)
                        .with(LocalTime.MIDNIGHT)
                        .toInstant()));
        assertThat(paid().view().number("dayNo")).isEqualTo(1);
    }

    @Test
    void aBookedTicketWaitsForItsTimeAndFollowsANewOne() {
        TestErrand order = paid();
        order.reschedule(Duration.ofHours(6)).ok();
        assertThat(Duration.between(TestBaton.CLOCK.instant(), order.deadline()))
                .isLessThanOrEqualTo(Duration.ofMinutes(5));
        order.send(merchant, "MERCHANT_ACCEPT").ok();
        order.after(Duration.ofHours(1));
        order.reschedule(Duration.ofHours(2)).ok();

        order.after(Duration.ofMinutes(89));
        assertThat(shop.pull("p").status()).isEqualTo(204);
        assertThat(shop.client().get("/printers").number("items/0/waiting")).isZero();
        order.after(Duration.ofMinutes(1));

        assertThat(shop.pull("p").text("text"))
                .contains("预约 "
                        + order.view().text("appointmentAt").substring(5, 16).replace('T', ' '));
        assertAuditIsContent(List.of(order));
    }

    @ParameterizedTest
    @CsvSource({"true, CONFIRM, 1", "true, UNKNOWN, 1", "true, NOT_PRINTED, 0", "false, CONFIRM, 0"})
    void aSlipIsPrintedOnlyWhereItIsWantedAndTheTicketMayHaveBeen(boolean wanted, String report, int slips) {
        shop.install("p", json("cancelSlips", wanted));
        TestErrand order = accepted();
        shop.report(shop.pull("p").text("taskId"), report).ok();

        order.send(merchant, "CANCEL").ok();

        assertThat(shop.ticketsOf(order.no))
                .filteredOn(ticket -> ticket.startsWith("CANCELLATION"))
                .hasSize(slips);
        assertAuditIsContent(List.of(order));
    }

    @Test
    void aSlipIsWithdrawnIfItsTicketTurnsOutNotToBePrinted() {
        TestErrand order = accepted();
        String ticket = shop.pull("p").text("taskId");
        order.send(merchant, "CANCEL").ok();

        shop.report(ticket, "NOT_PRINTED").ok();

        assertThat(shop.ticketsOf(order.no)).containsExactly("CANCELLATION NOT_PRINTED", "ORIGINAL NOT_PRINTED");
    }

    @Test
    void aSlipOutwaitsALongFaultAndFollowsATicketThatACloudMayStillHold() {
        CloudPrinter printer = StandInXpyun.CLOUD.newDevice();
        shop.install("p", printer.settings());
        TestErrand order = accepted();
        await().until(() -> printer.jobs.size() == 1);
        printer.state = CloudPrinter.State.NO_PAPER;
        shop.report(shop.tasksOf(order.no).get(0).path("taskId").asText(), "NOT_PRINTED")
                .ok();
        order.send(merchant, "CANCEL").ok();
        order.after(Duration.ofHours(1));

        printer.state = CloudPrinter.State.ONLINE;

        await().until(() -> printer.jobs.size() == 2);
        assertThat(printer.jobs.get(1).form())
                .containsEntry("voice", "0")
                .extractingByKey("content")
                .asString()
                .contains("已取消");
    }

    @Test
    void aBookedTicketIsNotPrintedAfterTheFoodHasGone() {
        TestErrand order = accepted();
        order.send(
                        dispatcher,
                        "RESCHEDULE",
                        "appointmentAt",
                        TestBaton.CLOCK.instant().plus(Duration.ofHours(2)).toString(),
                        "reason",
                        "顾客来电")
                .ok();

        order.reach("PICKED");

        assertThat(shop.ticketsOf(order.no)).containsExactly("ORIGINAL NOT_PRINTED");
    }

    @RepeatedTest(5)
    void acceptAgainstItsDeadline() {
        TestErrand order = paid();
        String timer = baton.jobsOf(order.no).get(0).getId();
        TestBaton.CLOCK.advance(Duration.ofMinutes(5));

        String outcome = againstTimer(timer, () -> order.send(merchant, "MERCHANT_ACCEPT"));

        assertThat(outcome + " " + order.status() + " " + shop.ticketsOf(order.no) + order.refunds())
                .isIn("applied PAID [ORIGINAL PENDING][]", "OUT_OF_ORDER CANCELLED [][3050 PENDING]");
    }

    @RepeatedTest(5)
    void acceptAgainstCancel() {
        TestErrand order = paid();

        List<String> outcomes =
                race(() -> order.send(merchant, "MERCHANT_ACCEPT"), () -> order.send(customer, "CANCEL"));

        assertThat(outcomes + " " + shop.ticketsOf(order.no) + order.refunds() + " " + order.isInPoolOf(rider))
                .isIn(
                        "[applied, ALREADY_STARTED] [ORIGINAL PENDING][] true",
                        "[OUT_OF_ORDER, applied] [][3050 PENDING] false");
    }

    @Test
    void cancelAgainstTheHandOverNeverLeavesATicketAlone() {
        try (var printer = new StandInPrinter()) {
            shop.install("p", printer.settings());
            for (int round = 0; round < 12; round++) {
                TestErrand order = paid();
                // The spooler takes the ticket on its own thread as soon as this commits.
                order.send(merchant, "MERCHANT_ACCEPT").ok();
                order.send(merchant, "CANCEL").ok();
                await().until(() -> shop.ticketsOf(order.no).stream().noneMatch(ticket -> ticket.endsWith("PENDING")));

                assertThat(printer.sheets().stream()
                                .filter(sheet -> sheet.contains(order.no))
                                .map(sheet -> sheet.contains("已取消"))
                                .toList())
                        .isIn(List.of(), List.of(false, true));
            }
        }
    }

    @RepeatedTest(5)
    void cancelAgainstAPull() {
        TestErrand order = accepted();

        List<Reply> replies = Concurrently.run(List.<Supplier<Reply>>of(
                () -> shop.pull("p"), () -> order.send(merchant, "CANCEL").ok()));

        boolean gotTheTicket = replies.get(0).status() == 200;
        assertThat(shop.ticketsOf(order.no))
                .isEqualTo(
                        gotTheTicket
                                ? List.of("CANCELLATION PENDING", "ORIGINAL PENDING")
                                : List.of("ORIGINAL NOT_PRINTED"));
    }
}
