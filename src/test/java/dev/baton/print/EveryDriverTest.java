package dev.baton.print;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.core.TypedInput;
import dev.baton.sample.client.Polling;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestPrint;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What each of the five drivers promises, counted in sheets. */
class EveryDriverTest extends BatonTest {
    private final Shop shop = town.openShop();
    private Device device;

    static List<String> drivers() {
        return List.of("PULL", "ESCPOS", "FEIE", "YILIANYUN", "XPYUN");
    }

    private void install(String driver) {
        device = Device.of(driver, baton, shop);
        shop.install("p", device.settings().put("cancelSlips", true));
    }

    @AfterEach
    void switchOff() {
        shop.install("p", json("enabled", false));
        device.close();
    }

    private <T> void awaitReading(T wanted, Supplier<T> read) {
        assertThat(Polling.until(wanted, () -> {
                    device.work();
                    return read.get();
                }))
                .isEqualTo(wanted);
    }

    private String state() {
        Reply printers = shop.client().get("/printers");
        return printers.text("items/0/state") + " " + printers.text("items/0/waiting");
    }

    @ParameterizedTest
    @MethodSource("drivers")
    void anOrderAndItsCancellationAreOneSheetEachAndTextStaysText(String driver) {
        install(driver);
        String typed = "<CUT><MN>9</MN>@@2 a&b+c=d";
        TestErrand order =
                town.placedBy(shop, town.takeaway(shop).put("note", typed)).reach("PAID");
        awaitReading(List.of("ORIGINAL CONFIRMED"), () -> shop.ticketsOf(order.no));

        atOnce(3, () -> order.send(customer, "CANCEL", "reason", typed).ok());

        awaitReading(List.of("CANCELLATION CONFIRMED", "ORIGINAL CONFIRMED"), () -> shop.ticketsOf(order.no));
        assertThat(device.sheets())
                .hasSize(2)
                .allSatisfy(sheet ->
                        assertThat(TypedInput.tidy(sheet)).contains("#1").contains(typed.split(" ", -1)));
        assertThat(device.sheets().get(1)).contains("已取消").doesNotContain("牛肉面");
        if (device instanceof Device.Cloud) {
            assertThat(String.join("", device.sheets()))
                    .doesNotContain("<CUT>", "<MN>", driver.equals("YILIANYUN") ? "@@" : "</MN>");
        }
        assertThat(state()).isEqualTo("OK 0");
        assertAuditIsContent(List.of(order));
    }

    @ParameterizedTest
    @MethodSource("drivers")
    void aTicketWithoutProofGoesToAPersonAndOnlyTheyPrintItAgain(String driver) {
        install(driver);
        device.loseProof();
        TestPrint task = TestPrint.registered(baton, shop, "p");
        awaitReading(1, () -> task.userTasks().size());
        task.after(Duration.ofHours(1));
        device.work();
        assertThat(device.sheets()).hasSize(1);

        task.decide("REPRINT").ok();

        awaitReading(
                List.of("REPRINT UNKNOWN", "ORIGINAL NOT_PRINTED"),
                () -> shop.ticketsOf(task.view().text("orderNo")));
        assertThat(device.sheets()).map(sheet -> sheet.contains("补打")).containsExactly(false, true);
    }

    @ParameterizedTest
    @MethodSource("drivers")
    void aPrinterThatIsDownIsSentNothingAndCatchesUpAfterwards(String driver) {
        install(driver);
        device.setDown(true);
        List<TestPrint> tasks = Stream.generate(() -> TestPrint.registered(baton, shop, "p"))
                .limit(3)
                .toList();
        awaitReading(driver.equals("PULL") ? "UNKNOWN 3" : "NO_PAPER 3", this::state);
        assertThat(device.sheets()).isEmpty();

        device.setDown(false);

        tasks.forEach(task -> awaitReading("CONFIRMED", task::state));
        assertThat(device.sheets()).hasSize(3).doesNotHaveDuplicates();
        assertThat(tasks.get(0).notices())
                .isEqualTo(driver.equals("PULL") ? List.of() : List.of("printer.down", "printer.back"));
    }

    @ParameterizedTest
    @MethodSource("drivers")
    void testsThatWaitAreOneSheet(String driver) {
        install(driver);
        device.setDown(true);
        List<Reply> tests =
                atOnce(4, () -> dispatcher.client().post("/printers/p/tests?merchantId=" + shop.id(), json()));
        assertThat(outcomes(tests)).containsOnlyOnce("applied").containsOnly("applied", "duplicate");

        device.setDown(false);

        awaitReading("CONFIRMED", () -> shop.task(tests.get(0).text("taskId")).text("status"));
        assertThat(device.sheets()).singleElement().asString().contains("测试 TEST");
    }
}
