package dev.baton.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.baton.sample.client.Client;
import dev.baton.support.AppPage;
import dev.baton.support.Browser;
import dev.baton.support.JarBaton;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The real apps, side by side on the sample's page. */
class PhonesIT {
    private final JarBaton baton = SampleBaton.running();
    private final Browser browser = new Browser();
    private final AppPage student = new AppPage(browser, "student");

    @BeforeEach
    void open() {
        browser.resize(2000, 900);
        browser.open(baton.address + "/");
    }

    @AfterEach
    void close() throws IOException {
        browser.close();
    }

    private void switchDeadSpot(AppPage phone) {
        browser.leaveFrame();
        browser.click("//section[@data-phone='" + phone.frame() + "']//input");
    }

    /** Returns the winner's phone. */
    private AppPage race(String people, String winnerReads) {
        List<AppPage> phones = List.of(new AppPage(browser, people + "A"), new AppPage(browser, people + "B"));
        browser.leaveFrame();
        browser.click("//button[@data-race='" + people + "' and not(@disabled)]");
        AppPage loser = await().pollInSameThread()
                .until(
                        () -> phones.stream()
                                .filter(phone -> phone.text().contains("Someone else was faster"))
                                .findAny(),
                        Optional::isPresent)
                .orElseThrow();
        return phones.get(1 - phones.indexOf(loser)).shows(winnerReads);
    }

    private static JsonNode latestOrder() throws IOException {
        return SampleBaton.operator()
                .as("CUSTOMER", "newcomer")
                .get("/orders")
                .ok()
                .body()
                .at("/items/0");
    }

    @Test
    void anErrandSurvivesALostAnswerARaceADeadSpotAReloadAndARestart() throws IOException {
        Client newcomer = SampleBaton.operator().as("CUSTOMER", "newcomer");
        int before = newcomer.all("/errands").size();
        student.tap("Parcel pick-up").type("Text message", "【菜鸟驿站】您的包裹已到东门菜鸟驿站，请凭3-2-1045取件");
        browser.loseNextAnswer("/errands");
        student.tap("Order and pay").shows("Not now").tap("支付 Pay").shows("Finding a rider");
        assertThat(newcomer.all("/errands")).hasSize(before + 1);

        AppPage rider = race("rider", "It is yours").tap("Tasks").shows("3-2-1045");
        student.shows("Rider on the way");
        switchDeadSpot(rider);
        rider.tap("Pick up")
                .type("Code on the parcel", "３－２－１０４５")
                .tap("I have picked up")
                .shows("1 step waiting");
        Instant pickedUpBy = Instant.now();
        rider.tap("Deliver").addPhoto().tap("I have delivered").shows("2 steps waiting");
        browser.screenshot("sample-dead-spot");

        baton.kill();
        switchDeadSpot(rider);
        rider.shows("2 steps waiting");
        baton.restart();
        browser.open(baton.address + "/");

        student.shows("Delivered")
                .tap("东门菜鸟驿站")
                .tap("Confirm receipt")
                .tap("I have it")
                .shows("How was it");
        rider.tap("Me").tap("Wallet and").shows("¥2.40");
        List<JsonNode> events =
                newcomer.all("/orders/" + latestOrder().path("orderNo").asText() + "/events");
        assertThat(events)
                .extracting(event -> event.path("type").asText())
                .containsExactly("CREATE", "PAY", "ACCEPT", "PICKUP", "DELIVER", "CONFIRM_RECEIPT");
        assertThat(Instant.parse(events.get(3).path("occurredAt").asText())).isBefore(pickedUpBy);
    }

    @Test
    void aRideSurvivesARaceADeadSpotAndARestart() throws IOException {
        student.tap("A driver for")
                .tap("Pick me up")
                .type("What this place is called", "饭店门口")
                .tap("Use my position");
        student.tap("Drive me to")
                .tap("小区南门")
                .type("Phone", "13800005679")
                .shows("Estimated fare")
                .tap("Call a driver");

        AppPage driver = race("driver", "Go to the passenger");
        student.shows("Your driver is");
        driver.tap("I have arrived").shows("Waited").tap("Start the trip");
        student.shows("On the road");
        switchDeadSpot(driver);
        driver.tap("Finish the trip")
                .type("Kilometres", "0.1")
                .tap("Finish and bill")
                .shows("Saved on this phone");
        baton.kill();
        switchDeadSpot(driver);
        baton.restart();
        driver.shows("Base fee");
        student.shows("Fare to pay");
        browser.screenshot("sample-ride");
        student.tap("Pay ¥").shows("Not now").tap("支付 Pay").shows("How was it");

        assertThat(latestOrder().at("/ride/status").asText()).isEqualTo("COMPLETED");
    }
}
