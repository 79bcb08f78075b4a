package dev.baton.desk.golive;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Client;
import dev.baton.sample.client.Operator;
import dev.baton.sample.client.Reply;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import dev.baton.support.SlowPhone;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;

/** A Baton without WeChat, in a zone that is given as an offset. */
class EmptyBatonIT {
    @Test
    void itIsNotReadyUntilMoneyCanMoveAndADispatcherIsEnabled() throws IOException {
        try (JarBaton baton = JarBaton.copiedTo(
                        Scratch.folder("empty"), JarBaton.secrets("baton.zone=+09:00", "baton.limits.body-within=2s"))
                .ready()) {
            assertThat(baton.output()).contains("Sign in as admin", baton.address.getPort() + "/camunda/app/cockpit/");
            Operator operator = baton.operator();
            Client admin = operator.admin();
            Supplier<List<String>> open = () -> admin.get("/go-live").list("items").stream()
                    .filter(item -> !item.path("ok").asBoolean())
                    .map(item -> item.path("check").asText())
                    .toList();
            operator.openCampus("east", "东校区");
            operator.useDefaults("east");
            operator.hireRider("rider", "east");
            admin.put("/staff/li", json("name", "李", "password", "long enough", "role", "DISPATCHER", "enabled", false))
                    .ok();
            assertThat(open.get()).containsExactlyInAnyOrder("PAYMENTS", "PAYOUTS", "STAFF", "APP");

            admin.put("/staff/li", json("enabled", true)).ok();
            admin.put("/app-settings", json("helpPhone", "13800000000", "terms", "服务条款"))
                    .ok();
            admin.put(
                            "/webhooks/cashier",
                            json(
                                    "url",
                                    "http://127.0.0.1:9/",
                                    "types",
                                    List.of("refund.requested", "payout.requested")))
                    .ok();

            assertThat(open.get()).isEmpty();
            admin.put("/app-settings", json("url", "https://orders.example")).ok();
            assertThat(open.get()).containsExactly("APP_CHECKOUT");

            Client student = operator.as("CUSTOMER", "student");
            Reply placed = student.post("/errands", Operator.errand("east")).ok();
            assertThat(placed.text("createdAt")).endsWith("+09:00");
            // Only the packed jar shows whether ImageIO finds the library's readers.
            student.upload(
                            "/orders/" + placed.text("orderNo") + "/photos",
                            new ClassPathResource("phones/webp-named.jpg").getContentAsByteArray())
                    .ok();

            try (Socket stalled = SlowPhone.request(
                    baton.address,
                    student,
                    "POST /api/v1/orders/" + placed.text("orderNo") + "/photos",
                    SlowPhone.uploadOf(3_000_000),
                    SlowPhone.FILE_PART)) {
                assertThat(new String(stalled.getInputStream().readAllBytes(), UTF_8))
                        .startsWith("HTTP/1.1 503")
                        .contains("UNAVAILABLE");
            }
        }
    }
}
