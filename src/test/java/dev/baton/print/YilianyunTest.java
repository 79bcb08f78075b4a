package dev.baton.print;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.print.driver.Cause;
import dev.baton.print.driver.PrinterCloud;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.CloudPrinter;
import dev.baton.support.StandInFeie;
import dev.baton.support.StandInYilianyun;
import dev.baton.support.TestBaton;
import dev.baton.support.TestPrint;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YilianyunTest extends BatonTest {
    private final StandInYilianyun cloud = StandInYilianyun.CLOUD;
    private final CloudPrinter printer = cloud.newDevice();
    private final Shop shop = town.openShop().install("p", printer.settings());

    @AfterEach
    void reset() {
        shop.install("p", json("enabled", false));
        cloud.secondVersion = false;
        cloud.issuesTokens = true;
        baton.sql.sql("delete from cloud_token").update();
    }

    private TestPrint queued() {
        TestPrint task = TestPrint.registered(baton, shop, "p");
        await().until(() -> baton.sql
                        .sql("select count(*) from outbox where subject = ?")
                        .param(task.id())
                        .query(Long.class)
                        .single()
                > 0);
        return task;
    }

    private HttpResponse<String> callBack(String form) {
        return StandInFeie.callBack(baton.address, "yilianyun", form);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCallbackIsOnlyACueToAsk(boolean secondVersion) {
        cloud.secondVersion = secondVersion;
        TestPrint task = queued();
        String finished = StandInYilianyun.finished(printer.jobs.get(0));
        assertThat(callBack(finished.replace("1700000000", "1700000001")).statusCode())
                .isEqualTo(401);

        assertThat(callBack(finished).body()).isEqualTo("{\"data\":\"OK\"}");
        await().until(() -> printer.stateQueries.get() > 0);
        assertThat(task.state()).isEqualTo("PENDING");

        printer.printed = true;
        callBack(finished);
        task.becomes("CONFIRMED");
    }

    @Test
    void theAddressPassesTheCloudsTestAndXpyunHasNone() {
        assertThat(Client.anonymous(baton.address).get("/callbacks/yilianyun").text("data"))
                .isEqualTo("OK");
        assertThat(callBack("").statusCode()).isEqualTo(200);
        assertThat(StandInFeie.callBack(baton.address, "xpyun", "orderId=1").statusCode())
                .isEqualTo(404);
    }

    @Test
    void aJobWhoseReplyIsLostIsFoundByItsOwnId() {
        printer.losesTheReply = true;
        printer.printed = true;

        TestPrint task = TestPrint.registered(baton, shop, "p");

        task.becomes("CONFIRMED");
        assertThat(task.events()).containsExactly("REGISTERED", "SENT", "UNKNOWN", "CONFIRMED");
        assertThat(printer.jobs).hasSize(1);
    }

    @Test
    void aJobThatIsGivenUpIsTakenOutOfTheCloudsQueue() {
        TestPrint task = queued();

        task.report("NOT_PRINTED").ok();

        await().untilAsserted(() -> assertThat(printer.cancelled)
                .containsExactly(printer.jobs.get(0).id()));
    }

    @Test
    void theTokenIsRenewedOnlyWhenItIsRefused() {
        queued();
        cloud.grants.clear();
        queued();
        assertThat(cloud.grants).isEmpty();

        cloud.expireToken();
        queued();

        assertThat(cloud.grants).containsExactly("refresh_token");
        assertThat(printer.jobs).hasSize(3);
    }

    @Test
    void aRefusedAccountDoesNotUseUpTheDaysTokens() throws IOException {
        queued();
        cloud.grants.clear();
        cloud.issuesTokens = false;
        cloud.expireToken();
        PrinterCloud driver = baton.beans(PrinterCloud.class).get("yilianyunCloud");

        for (int minute = 0; minute < 120; minute++) {
            assertThat(driver.statusOf(printer.serial)).contains(Cause.NOT_SET_UP);
            TestBaton.CLOCK.advance(Duration.ofMinutes(1));
        }
        assertThat(cloud.grants).hasSizeBetween(5, 18).startsWith("refresh_token", "client_credentials");

        cloud.issuesTokens = true;
        TestBaton.CLOCK.advance(Duration.ofMinutes(61));
        assertThat(driver.statusOf(printer.serial)).isEmpty();
    }

    @Test
    void aPrinterIsBoundWithTheKeyOnItsLabel() {
        printer.unboundKey = "123456";
        String path = "/merchants/" + shop.id() + "/printers/p";

        assertInvalid(admin.put(path, json("key", "654321")), "key");
        assertThat(admin.put(path, json("key", " １２３４５６")).ok().body().toString())
                .doesNotContain("123456");

        queued();
        assertThat(printer.jobs).hasSize(1);
        assertInvalid(admin.put(path + "2", json("driver", "XPYUN", "serial", "1", "key", "1")), "key");
    }

    @Test
    void aJobThatWasCancelledInTheCloudIsNotPrinted() {
        TestPrint task = queued();
        printer.cancelledThere = true;

        callBack(StandInYilianyun.finished(printer.jobs.get(0)));

        task.becomes("NOT_PRINTED CANCELLED_IN_CLOUD");
    }
}
