package dev.baton.crash;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Shop;
import dev.baton.sample.client.StandInPrinter;
import dev.baton.support.JarBaton;
import dev.baton.support.Postgres;
import dev.baton.support.Scratch;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.Thorough;
import dev.baton.support.WechatWire;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The worst moment to die: the printer has printed and WeChat has refunded, and Baton has recorded neither. */
@Thorough
class UnrecordedCallsIT {
    private final StandInWechatPay wechat = StandInWechatPay.CLOUD;
    private final CompletableFuture<Void> death = new CompletableFuture<>();
    private final CountDownLatch callsMade = new CountDownLatch(2);

    private void holdTheReply() {
        callsMade.countDown();
        death.join();
    }

    @AfterEach
    void letWechatReply() {
        death.complete(null);
        wechat.beforeRefundReply = () -> {};
    }

    @Test
    void afterTheRestartThereIsOneSheetAndOneRefund() throws Exception {
        try (var postgres = new Postgres();
                var printer = new StandInPrinter()) {
            Path directory = Scratch.folder("unrecorded");
            String[] settings = JarBaton.secrets(Stream.of(
                            wechat.settings(),
                            StandInMiniProgram.CLOUD.settings(),
                            Stream.of(
                                    "spring.datasource.url=" + postgres.create("baton"),
                                    "baton.outbox.lease=10s",
                                    "baton.print.confirm-within=10s",
                                    "baton.deadlines.grace=0s"))
                    .flatMap(some -> some)
                    .toArray(String[]::new));
            String no;
            String taskId;
            try (var baton = new JarBaton(directory, settings).ready()) {
                printer.beforeProof(this::holdTheReply);
                wechat.beforeRefundReply = this::holdTheReply;
                Shop shop = Shop.open(baton.operator(), "m").install("p", printer.settings());
                no = paidAndCancelled(baton);
                taskId = shop.register("O", "p").ok().text("taskId");
                assertThat(callsMade.await(1, TimeUnit.MINUTES)).isTrue();
                baton.kill();
            } finally {
                death.complete(null);
            }
            wechat.refundsOf(no).get(0).put("status", "SUCCESS");

            try (var baton = new JarBaton(directory, settings).ready()) {
                Client admin = baton.operator().admin();
                becomes("SUCCEEDED", () -> admin.get("/orders/" + no + "/money").text("refunds/0/status"));
                assertThat(wechat.requestsAbout("42-" + no))
                        .as("requests to refund")
                        .hasSize(1);

                Shop shop = Shop.open(baton.operator(), "m");
                becomes("UNKNOWN", () -> shop.task(taskId).text("status"));
                assertThat(shop.waitingForAPerson(taskId)).hasSize(1);
                String next = shop.register("NEXT", "p").ok().text("taskId");
                becomes("CONFIRMED", () -> shop.task(next).text("status"));
                assertThat(printer.sheets())
                        .filteredOn(sheet -> sheet.contains("[QR O]"))
                        .hasSize(1);
            }
        }
    }

    private String paidAndCancelled(JarBaton baton) {
        baton.operator().openCampus("c", "校区");
        Client payer = StandInMiniProgram.signIn(baton.address, "CUSTOMER", "payer", null)
                .client();
        String no = payer.post("/errands", Operator.errand("c")).ok().text("orderNo");
        payer.post("/orders/" + no + "/payments", json()).ok();
        WechatWire.notify(baton.address, "TRANSACTION.SUCCESS", wechat.pay(no, Instant.now()))
                .ok();
        payer.post("/errands/" + no + "/messages", json("name", "CANCEL")).ok();
        return no;
    }

    private static void becomes(String status, Callable<String> read) {
        await().atMost(Duration.ofMinutes(1)).until(read, status::equals);
    }
}
