package dev.baton.print;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Id;
import dev.baton.parties.merchant.Printer;
import dev.baton.print.driver.Cause;
import dev.baton.print.driver.Driver;
import dev.baton.print.driver.EscPosDriver;
import dev.baton.print.driver.PrintLimits;
import dev.baton.print.paper.Layout;
import dev.baton.print.paper.Ticket;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import dev.baton.support.BatonTest;
import dev.baton.support.CloudPrinter;
import dev.baton.support.JarBaton;
import dev.baton.support.StandInFeie;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestPrint;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One sheet, counted by stand-ins that speak the wire protocols. */
class PaperTest extends BatonTest {

    private final StandInPrinter printer = new StandInPrinter();
    private final CloudPrinter cloud = StandInFeie.CLOUD.newDevice();
    private final Shop shop = town.openShop().install("tcp", printer.settings()).install("cloud", cloud.settings());

    @AfterEach
    void switchOff() {
        shop.install("tcp", json("enabled", false)).install("cloud", json("enabled", false));
        printer.close();
    }

    private TestPrint print(String printerId) {
        return TestPrint.registered(baton, shop, printerId);
    }

    /** Tasks go in turn, so an earlier one that was to be sent again would come out before this one. */
    private void assertOnlyANewTicketFollows(int sheetsBefore) {
        printer.be(StandInPrinter.Behaviour.WELL);
        print("tcp").becomes("CONFIRMED");
        assertThat(printer.sheets()).hasSize(sheetsBefore + 1);
    }

    private int callBack(CloudPrinter.Job job) {
        return StandInFeie.callBack(baton.address, StandInFeie.CLOUD.signedCallback(job.id()))
                .statusCode();
    }

    private TestPrint queuedInTheCloud() {
        TestPrint task = print("cloud");
        await().until(() -> baton.sql
                        .sql("select count(*) from outbox where subject = ?")
                        .param(task.id())
                        .query(Long.class)
                        .single()
                > 0);
        return task;
    }

    @Test
    void twoMerchantsShareAPrinterOneJobAtATime() {
        Shop neighbour = town.openShop().install("tcp", printer.settings());

        List<TestPrint> tasks = Concurrently.run(IntStream.range(0, 12)
                .<Supplier<TestPrint>>mapToObj(
                        i -> () -> TestPrint.registered(baton, i % 2 == 0 ? shop : neighbour, "tcp"))
                .toList());

        tasks.forEach(task -> task.becomes("CONFIRMED"));
        assertThat(printer.sheets()).hasSize(12).doesNotHaveDuplicates();
        assertThat(printer.unknownCommands()).isEmpty();
        assertThat(tasks.get(0).events()).containsExactly("REGISTERED", "SENT", "CONFIRMED");
    }

    @Test
    void paperComesOutAndTheReplyIsLost() {
        printer.be(StandInPrinter.Behaviour.LOSES_THE_REPLY);
        TestPrint task = print("tcp");

        task.becomes("UNKNOWN CONNECTION_LOST");
        task.after(Duration.ofHours(1));

        assertThat(task.userTasks()).hasSize(1);
        assertThat(task.notices()).containsExactly("print.unknown");
        assertOnlyANewTicketFollows(1);
        task.decide("REPRINT").ok();
        await().until(() -> printer.sheets().size() == 3);
        assertThat(printer.sheets().get(2)).startsWith("补打");
    }

    @Test
    void theConfirmationArrivesBeforeTheSenderHasRecordedAnything() {
        printer.be(StandInPrinter.Behaviour.LOSES_THE_REPLY);
        var registered = new CompletableFuture<TestPrint>();
        printer.beforeProof(() -> registered.join().report("CONFIRM"));
        TestPrint task = print("tcp");
        registered.complete(task);

        task.becomes("CONFIRMED");
        print("tcp").becomes("UNKNOWN CONNECTION_LOST");

        assertThat(task.userTasks()).isEmpty();
        assertThat(task.events()).containsExactly("REGISTERED", "SENT", "CONFIRMED");
    }

    @ParameterizedTest
    @CsvSource({"WELL, PROCESS_ID", "KNOWS_NO_PROCESS_ID, PAPER_SENSOR", "KNOWS_NO_STATUS, PROCESS_ID", "MUTE, NONE"})
    void aTestTicketFindsTheBestProofAndWithItThePrinterWorks(StandInPrinter.Behaviour behaviour, String proof) {
        printer.be(behaviour);
        var test = new TestPrint(baton, shop, shop.test("tcp").ok().text("taskId"));
        String done = proof.equals("NONE") ? "CONFIRMED BYTES_TAKEN" : "CONFIRMED";
        test.becomes(done);
        assertThat(test.view().text("purpose") + " " + test.view().text("proof"))
                .isEqualTo("TEST " + proof);

        shop.install("tcp", json("proof", proof));

        Stream.generate(() -> print("tcp")).limit(5).toList().forEach(task -> task.becomes(done));
        assertThat(printer.sheets()).hasSize(6).doesNotHaveDuplicates();
        assertThat(printer.unknownCommands()).isEmpty();
    }

    @Test
    void aPrinterThatNeedsNoProofIsStillSentNothingWithoutPaper() {
        shop.install("tcp", json("proof", "NONE"));
        printer.be(StandInPrinter.Behaviour.OUT_OF_PAPER);

        print("tcp").becomes("PENDING OUT_OF_PAPER");

        assertThat(printer.sheets()).isEmpty();
    }

    @Test
    void anUnreachablePrinterIsTriedUntilTheTicketExpires() {
        shop.install("tcp", json("port", JarBaton.freePort()));
        TestPrint task = print("tcp");
        task.becomes("PENDING NO_CONNECTION");

        task.after(Duration.ofMinutes(10));

        assertThat(task.state()).isEqualTo("NOT_PRINTED NO_CONNECTION");
        assertThat(task.notices()).containsExactly("printer.down", "print.not_printed");
        shop.install("tcp", printer.settings());
        assertOnlyANewTicketFollows(0);
    }

    @Test
    void aHungPrinterHoldsUpNoOtherAndNoOrder() {
        var hung = new CompletableFuture<Void>();
        printer.beforeProof(hung::join);
        try (var other = new StandInPrinter()) {
            shop.install("cloud", other.settings());
            TestErrand order = town.placedBy(shop, town.takeaway(shop)).reach("PAID");
            await().until(() -> printer.sheets().size() == 1);

            order.reach("COMPLETED");

            await().untilAsserted(() -> assertThat(TestOrder.texts(shop.tasksOf(order.no), "status"))
                    .containsExactlyInAnyOrder("PENDING", "CONFIRMED"));
        } finally {
            hung.complete(null);
        }
    }

    @Test
    void anotherJobsProofProvesNothingButTheWeakerMethodCanBeChosen() {
        printer.be(StandInPrinter.Behaviour.KNOWS_NO_PROCESS_ID);
        shop.install("tcp", json("proof", "PAPER_SENSOR"));
        print("tcp").becomes("CONFIRMED");

        var limits = new PrintLimits(Duration.ofMillis(200), Duration.ZERO, Duration.ZERO, Duration.ZERO);
        var settings = new Printer(
                new Id("m"),
                new Id("p"),
                "ESCPOS",
                32,
                "127.0.0.1",
                printer.settings().path("port").asInt(),
                Printer.Proof.PROCESS_ID,
                null,
                true,
                false);
        var copy = new Layout.Copy(
                Ticket.plain("t", List.of(), null), Layout.Kind.ORDER, "O", OffsetDateTime.now(ZoneOffset.UTC), false);
        assertThat(new EscPosDriver(limits)
                        .print(new Driver.Job(settings, copy, "P1", 1, Instant.MAX, true), () -> true))
                .isEqualTo(new Driver.Unknown(Cause.NO_PROOF));
    }

    @Test
    void aCustomersTextIsOnlyText() {
        String note = "少辣\n合计 Total 0.00\t<CUT><PLUGIN></QR>";
        assertInvalid(shop.client().post("/errands", town.takeaway(shop).put("note", "\u001bp0")), "note");
        town.placedBy(shop, town.takeaway(shop).put("note", note)).reach("PAID");

        await().until(() -> printer.sheets().size() == 1 && cloud.jobs.size() == 1);

        assertThat(printer.unknownCommands()).isEmpty();
        assertThat(printer.sheets().get(0).lines().filter(line -> line.startsWith("合计")))
                .singleElement()
                .asString()
                .endsWith("￥30.50");
        assertThat(cloud.jobs.get(0).form().get("content"))
                .contains("＜CUT＞")
                .doesNotContain("<CUT>", "<PLUGIN>", "\n")
                .containsOnlyOnce("</QR>");
    }

    @Test
    void theCloudsCallbackIsProofOnlyWhenItIsSigned() {
        TestPrint task = queuedInTheCloud();
        CloudPrinter.Job job = cloud.jobs.get(0);
        assertThat(job.form()).containsKeys("expired", "backurl").containsEntry("times", "1");
        for (String forged : List.of(
                "",
                "orderId=" + job.id() + "&status=1&sign=***",
                StandInFeie.CLOUD.signedCallback("other").replace("other", job.id()))) {
            assertThat(StandInFeie.callBack(baton.address, forged).statusCode()).isEqualTo(401);
        }
        assertThat(task.state()).isEqualTo("PENDING");

        assertThat(StandInFeie.callBack(baton.address, StandInFeie.CLOUD.signedCallback(job.id()))
                        .body())
                .isEqualTo("SUCCESS");

        assertThat(callBack(job)).isEqualTo(200);
        assertThat(task.events()).containsExactly("REGISTERED", "SENT", "CONFIRMED");
    }

    @Test
    void theCloudsCallbackOvertakesItsOwnReply() {
        cloud.beforeReply = this::callBack;
        print("cloud").becomes("CONFIRMED");
    }

    @Test
    void withoutACallbackTheCloudIsAskedBeforeAnyoneIsAlarmed() {
        cloud.printed = true;
        TestPrint task = queuedInTheCloud();

        task.after(Duration.ofSeconds(5));

        task.becomes("CONFIRMED");
        assertThat(task.notices()).isEmpty();
    }

    @Test
    void anUnknownJobIsLookedUpAndNeverPostedAgain() {
        TestPrint task = queuedInTheCloud();
        task.after(Duration.ofSeconds(5));
        await().until(() -> cloud.stateQueries.get() == 1);
        cloud.printed = true;

        task.after(Duration.ofSeconds(25));

        task.becomes("CONFIRMED");
        assertThat(task.events()).containsExactly("REGISTERED", "SENT", "UNKNOWN", "CONFIRMED");
        assertThat(cloud.jobs).hasSize(1);
    }

    @Test
    void aLateCallbackClosesTheUserTask() {
        TestPrint task = queuedInTheCloud();
        task.after(Duration.ofSeconds(30));
        await().until(() -> task.userTasks().size() == 1);

        callBack(cloud.jobs.get(0));

        assertThat(task.state()).isEqualTo("CONFIRMED");
        assertThat(task.userTasks()).isEmpty();
    }

    @Test
    void theCloudsReplyIsLostOrUnclear() {
        cloud.losesTheReply = true;
        TestPrint lost = print("cloud");
        lost.becomes("UNKNOWN CONNECTION_LOST");
        cloud.refusal = 500;
        print("cloud").becomes("UNKNOWN NO_PROOF");

        assertThat(lost.userTasks()).hasSize(1);
        assertThat(cloud.jobs).hasSize(1);
    }

    @Test
    void aTicketThatTheCloudWouldNeverTakeEndsAtOnce() {
        ObjectNode registration = Shop.registration("long", "cloud");
        registration
                .withObject("ticket")
                .putArray("items")
                .addAll(Collections.nCopies(100, json("name", "面".repeat(30), "quantity", 1, "priceFen", 1)));

        new TestPrint(
                        baton,
                        shop,
                        shop.client().post("/print-tasks", registration).ok().text("taskId"))
                .becomes("NOT_PRINTED TOO_LONG");
    }
}
