package dev.baton.print;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.CloudPrinter;
import dev.baton.support.StandInFeie;
import dev.baton.support.StandInXpyun;
import dev.baton.support.TestPrint;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A cloud is one bean: {@link SecondCloud} has no other code anywhere. */
class PrinterCloudsTest extends BatonTest {

    @Test
    void setUpOffersEachDriverAndReadsItsNameAsTyped() {
        Shop shop = town.openShop();
        String printer = "/merchants/" + shop.id() + "/printers/p";

        assertThat(admin.get("/printer-drivers").ok().list("items"))
                .map(driver -> driver.path("name").asText() + " "
                        + driver.path("address").asText())
                .containsExactly(
                        "PULL NONE", "ESCPOS HOST", "FEIE SERIAL", "SECOND SERIAL", "XPYUN SERIAL", "YILIANYUN SERIAL");
        assertInvalid(admin.put(printer, json("driver", "THIRD")), "driver");
        assertInvalid(admin.put(printer, json("driver", "SECOND")), "serial");
        assertThat(admin.put(printer, json("driver", " ｓecond ", "serial", "1"))
                        .ok()
                        .text("driver"))
                .isEqualTo("SECOND");
    }

    @Test
    void twoCloudsMayGiveTwoJobsTheSameId() {
        CloudPrinter device = StandInFeie.CLOUD.newDevice();
        Shop shop = town.openShop()
                .install("feie", device.settings())
                .install("second", json("driver", "SECOND", "serial", device.serial));
        TestPrint atFeie = TestPrint.registered(baton, shop, "feie");
        TestPrint atSecond = TestPrint.registered(baton, shop, "second");
        String job = device.serial + "_0";
        await().until(() -> Stream.of(atFeie, atSecond)
                .allMatch(task -> job.equals(
                        baton.bean(PrintTaskTable.class).get(task.id()).vendorId())));

        assertThat(StandInFeie.callBack(baton.address, "second", "job=" + job).body())
                .isEqualTo("thanks");

        assertThat(List.of(atFeie.state(), atSecond.state())).containsExactly("PENDING", "CONFIRMED");
        await().until(() -> baton.bean(MeterRegistry.class)
                        .find("http.server.requests")
                        .tag("uri", "/api/v1/callbacks/second")
                        .timer()
                != null);
        StandInFeie.callBack(baton.address, StandInFeie.CLOUD.signedCallback(job));
        atFeie.becomes("CONFIRMED");
    }

    @Test
    void anUnknownCloudHasNoCallback() {
        assertThat(StandInFeie.callBack(baton.address, "third", "job=1").statusCode())
                .isEqualTo(404);
    }

    @Test
    void anXpyunJobExpiresWhenBatonStopsWaitingAndOneThatWasNotAddedIsNotPrinted() {
        CloudPrinter device = StandInXpyun.CLOUD.newDevice();
        device.printed = true;
        Shop shop = town.openShop().install("p", device.settings());
        TestPrint.registered(baton, shop, "p");
        await().until(() -> !device.jobs.isEmpty());
        assertThat(device.jobs.get(0).form()).containsEntry("mode", "1").containsEntry("expiresIn", "30");

        device.refusal = 1004;

        TestPrint.registered(baton, shop, "p").becomes("NOT_PRINTED REFUSED_BY_CLOUD");
    }
}
