package dev.baton.print.spool;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.platform.support.Json;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.CloudPrinter;
import dev.baton.support.StandInXpyun;
import dev.baton.support.TestErrand;
import dev.baton.support.TestPrint;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrinterTroubleTest extends BatonTest {
    private final Shop shop = town.openShop().install("p", json("driver", "PULL"));

    @AfterEach
    void switchOff() {
        shop.install("p", json("enabled", false));
    }

    private List<JsonNode> matters() {
        return baton.bean(PrinterStates.class).troubles().stream()
                .filter(trouble -> trouble.printer().merchantId().value().equals(shop.id()))
                .map(trouble -> (JsonNode) Json.tree(trouble))
                .toList();
    }

    private TestPrint unknown() {
        TestPrint task = TestPrint.registered(baton, shop, "p");
        task.report("UNKNOWN").ok();
        return task;
    }

    private Reply decideAll(String outcome, long version) {
        return dispatcher
                .client()
                .post(
                        "/desk/printers/" + shop.id() + "/p/decisions",
                        json("outcome", outcome, "reason", "已电话核实", "version", version));
    }

    private Reply reprint(Town.Person by, TestPrint task) {
        return by.inEnglish().client().post("/print-tasks/" + task.id() + "/reprints", json("reason", "没看到"));
    }

    @Test
    void twoDispatchersDecideAllOfAPrintersTicketsOnceAndOnlyThoseThatTheySaw() {
        TestPrint later = TestPrint.registered(baton, shop, "p");
        List<TestPrint> seen = Stream.generate(this::unknown).limit(12).toList();
        assertThat(matters()).hasSize(1);
        long version = matters().get(0).path("version").asLong();
        later.report("UNKNOWN").ok();

        List<Reply> replies = atOnce(2, () -> decideAll("REPRINT", version));

        assertThat(replies.stream()
                        .mapToInt(reply -> reply.body().path("decided").asInt())
                        .sum())
                .isEqualTo(12);
        assertThat(seen).allMatch(task -> task.family().size() == 2);
        assertThat(later.userTasks()).hasSize(1);
        assertRefused(decideAll("PRINTED", version), 409, "OUT_OF_ORDER");
    }

    @Test
    void aCancelledOrdersTicketIsLeftWhenAllAreReprinted() {
        TestErrand order = town.placedBy(shop, town.takeaway(shop)).reach("PAID");
        shop.report(shop.pull("p").text("taskId"), "UNKNOWN").ok();
        order.send(customer, "CANCEL").ok();
        unknown();

        Reply decided = decideAll("REPRINT", Integer.MAX_VALUE);

        assertThat(Stream.of("decided", "left").map(decided::number)).containsExactly(1L, 1L);
    }

    @Test
    void anyReprintClosesTheTaskAndTheSecondDispatcherIsToldWhoMadeIt() {
        TestPrint task = unknown();
        String decisions = "/desk/tasks/" + task.userTasks().get(0) + "/decisions";
        Town.Person second = town.person("DISPATCHER");

        reprint(dispatcher, task).ok();

        assertThat(task.userTasks()).isEmpty();
        assertThat(List.of(
                        reprint(second, task),
                        second.client().post(decisions, json("outcome", "REPRINT", "reason", "没看到"))))
                .allSatisfy(late -> assertThat(late.outcome() + " " + late.text("detail"))
                        .contains("OUT_OF_ORDER", dispatcher.id()));
        assertThat(task.family()).hasSize(2);
    }

    @Test
    void aTicketThatWasReprintedBeforeItBecameUnknownIsNotReprintedAgain() {
        TestPrint task = TestPrint.registered(baton, shop, "p");
        shop.pull("p").ok();
        reprint(dispatcher, task).ok();
        task.after(Duration.ofSeconds(30));

        assertRefused(task.decide("REPRINT"), 409, "OUT_OF_ORDER");

        assertThat(task.family()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10})
    void aTicketThatWaitsOrHasExpiredIsReplacedByOneCopy(int minutes) {
        TestPrint task = TestPrint.registered(baton, shop, "p");
        task.after(Duration.ofMinutes(minutes));

        assertThat(outcomes(atOnce(3, () -> reprint(dispatcher, task))))
                .containsOnlyOnce("applied")
                .containsOnly("applied", "OUT_OF_ORDER");

        assertThat(Stream.of(1, 2).map(n -> shop.pull("p").status())).containsExactly(200, 204);
    }

    @Test
    void aTicketWithoutProofDoesNotBringADownPrinterBack() {
        TestPrint sent = TestPrint.registered(baton, shop, "p");
        shop.pull("p").ok();
        TestPrint.registered(baton, shop, "p").after(Duration.ofMinutes(10));

        sent.after(Duration.ZERO);

        assertThat(sent.state() + " " + shop.client().get("/printers").text("items/0/state"))
                .isEqualTo("UNKNOWN NO_PROOF OFFLINE");
    }

    @Test
    void anAppThatFetchesNothingIsOfflineUntilItPulls() {
        List<TestPrint> tasks = Stream.generate(() -> TestPrint.registered(baton, shop, "p"))
                .limit(2)
                .toList();
        tasks.forEach(task -> task.after(Duration.ofMinutes(10)));
        assertThat(dispatcher.get("/printers?merchantId=" + shop.id()).text("items/0/state"))
                .isEqualTo("OFFLINE");
        assertThat(matters()).hasSize(1);

        shop.pull("p");

        assertThat(matters()).isEmpty();
        assertThat(tasks.get(0).notices()).containsOnlyOnce("printer.down", "printer.back");
        assertRefused(town.openShop().client().get("/printers?merchantId=" + shop.id()), 404, "NOT_FOUND");
        assertInvalid(dispatcher.client().post("/printers/p/tests", json()), "merchantId");
    }

    @Test
    void anIdleCloudPrinterIsCheckedAndMattersOnlyWhileItsShopIsOpen() {
        CloudPrinter printer = StandInXpyun.CLOUD.newDevice();
        shop.install("p", printer.settings());
        printer.state = CloudPrinter.State.OFFLINE;

        baton.bean(Spooler.class).checkPrinters();

        await().until(() -> matters().size() == 1);
        shop.change("open", false);
        assertThat(matters()).isEmpty();
        printer.state = CloudPrinter.State.ONLINE;
        await().until(() -> {
            baton.bean(Spooler.class).checkPrinters();
            return shop.client().get("/printers").text("items/0/state").equals("OK");
        });
    }
}
