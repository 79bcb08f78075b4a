package dev.baton.wechat;

import static dev.baton.drill.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.drill.Client;
import dev.baton.drill.Operator;
import dev.baton.drill.Patience;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import dev.baton.support.StandInMiniProgram;
import dev.baton.support.StandInWechatPay;
import dev.baton.support.WechatWire;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RefundCrashIT {

    @Test
    void batonDiesAfterAskingForARefund() throws IOException {
        StandInWechatPay wechat = StandInWechatPay.CLOUD;
        Path directory = Scratch.folder("refund");
        String[] settings = JarBaton.secrets(
                Stream.of(wechat.settings(), StandInMiniProgram.CLOUD.settings(), Stream.of("baton.outbox.lease=5s"))
                        .flatMap(some -> some)
                        .toArray(String[]::new));
        String no;
        try (var baton = new JarBaton(directory, settings).ready()) {
            baton.operator().openCampus("c", "校区");
            Client payer = StandInMiniProgram.signIn(baton.address, "CUSTOMER", "payer", null)
                    .client();
            no = payer.post("/errands", Operator.errand("c")).ok().text("orderNo");
            payer.post("/orders/" + no + "/payments", json()).ok();
            WechatWire.notify(baton.address, "TRANSACTION.SUCCESS", wechat.pay(no, Instant.now()))
                    .ok();
            var cancelled = new CompletableFuture<Void>();
            wechat.beforeRefundReply = () -> {
                cancelled.join();
                baton.kill();
            };
            payer.post("/errands/" + no + "/messages", json("name", "CANCEL")).ok();
            cancelled.complete(null);
            assertThat(baton.exitCode()).isNotZero();
        } finally {
            wechat.beforeRefundReply = () -> {};
        }
        wechat.refundsOf(no).get(0).put("status", "SUCCESS");

        try (var baton = new JarBaton(directory, settings).ready()) {
            Client admin = baton.operator().admin();
            assertThat(Patience.until(
                            "SUCCEEDED",
                            () -> admin.get("/orders/" + no + "/money").text("refunds/0/status")))
                    .isEqualTo("SUCCEEDED");
            assertThat(wechat.requestsAbout("42-" + no))
                    .as("requests to refund")
                    .hasSize(1);
        }
    }
}
