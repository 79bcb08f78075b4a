package dev.baton.print;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.print.paper.Glyphs;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Concurrently;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.TestPrint;
import java.util.Base64;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A unique task. {@link PaperTest} has the other claim, one sheet. */
class RegistrationTest extends BatonTest {

    private final Shop m = town.openShop().install("P", json("driver", "PULL"));
    private final Shop n = town.openShop().install("P", json("driver", "PULL"));

    private long count(String query) {
        return baton.sql.sql(query).params(m.id(), n.id()).query(Long.class).single();
    }

    private Reply reprint(Client by, TestPrint task) {
        return by.post("/print-tasks/" + task.id() + "/reprints", json("reason", "被汤打湿了"));
    }

    @Test
    void aRequestIsUniquePerKeyAndATaskPerOrderAndPrinter() {
        Reply first = m.withKey("r1").register("O", "P");
        String task = first.text("taskId");
        assertThat(first.status() + " " + first.text("status")).isEqualTo("201 PENDING");
        for (String key : List.of("r1", "r2")) {
            Reply again = m.withKey(key).register("O", "P");
            assertDuplicate(again, "PENDING");
            assertThat(again.text("taskId")).isEqualTo(task);
        }
        JsonNode before = m.task(task).body();
        assertRefused(m.withKey("r1").register("O2", "P"), 422, "REQUEST_CONFLICT");
        assertRefused(m.withKey("r1").register("O", "no-such-printer"), 422, "REQUEST_CONFLICT");
        assertThat(m.client().all("/print-tasks")).containsExactly(before);

        assertThat(n.withKey("r1").register("O", "P").text("taskId"))
                .isNotEmpty()
                .isNotEqualTo(task);
        assertRefused(n.task(task), 404, "NOT_FOUND");
        assertRefused(n.report(task, "CONFIRM"), 404, "NOT_FOUND");
        assertThat(TestOrder.texts(n.tasksOf("O"), "merchantId")).containsExactly(n.id());

        assertRefused(
                m.withKey("r3")
                        .client()
                        .post("/print-tasks", Shop.registration("O", "P").put("purpose", "REPRINT")),
                422,
                "PURPOSE_NOT_ALLOWED");
        assertThat(count("select count(*) from print_task where merchant_id in (?, ?)"))
                .isEqualTo(2);
        assertThat(count("select count(*) from request_key where caller in ('MERCHANT:' || ?, 'MERCHANT:' || ?)"))
                .isEqualTo(3);
    }

    @Test
    void fiftyRegistrationsAtOnceMakeOneTask() {
        List<Reply> replies = atOnce(50, () -> m.register("O", "P"));

        assertThat(outcomes(replies)).containsOnlyOnce("applied").containsOnly("applied", "duplicate");
        assertThat(replies)
                .extracting(reply -> reply.text("taskId"))
                .containsOnly(m.tasksOf("O").get(0).path("taskId").asText());
    }

    @Test
    void aNumberHasOneTicketHoweverItIsTyped() {
        m.register("pos-7", "P").ok();
        m.install("Q", json("driver", "PULL"));
        ObjectNode other = Shop.registration("pos-7", "Q");
        other.withObject("ticket").put("note", "加辣");

        assertDuplicate(
                m.client()
                        .post("/print-tasks", Shop.registration(" ＰＯＳ－７ ", "P").put("purpose", "original")),
                "PENDING");
        assertRefused(m.client().post("/print-tasks", other), 422, "REQUEST_CONFLICT");
        assertApplied(m.register("pos-7", "Q"), "PENDING");
        assertThat(m.client().all("/print-tasks?status=pending&orderNo=POS-7")).hasSize(2);
        assertThat(m.client().all("/print-tasks?status=CONFIRMED&orderNo=")).isEmpty();
        assertInvalid(m.client().get("/print-tasks?status=lost"), "status");
        assertInvalid(m.client().get("/print-tasks?orderNo=%00"), "orderNo");
    }

    @Test
    void anOwnNumberIsNotBatonsOrderOfTheSameName() {
        TestErrand strangers = town.errandAt("PAID");
        var task = new TestPrint(baton, m, m.register(strangers.no, "P").ok().text("taskId"));
        assertRefused(
                m.client().post("/print-tasks", json("orderNo", strangers.no, "printerId", "P")), 404, "NOT_FOUND");

        strangers.send(customer, "CANCEL").ok();

        assertThat(task.state()).isEqualTo("PENDING");
    }

    @Test
    void theEndsAreFinal() {
        TestPrint task = TestPrint.registered(baton, m, "P");
        assertApplied(task.report("UNKNOWN"), "UNKNOWN");
        assertDuplicate(task.report("unknown"), "UNKNOWN");
        assertApplied(task.report("CONFIRM"), "CONFIRMED");

        assertRefused(task.report("UNKNOWN"), 409, "OUT_OF_ORDER");
        assertRefused(task.report("NOT_PRINTED"), 409, "OUT_OF_ORDER");
        assertDuplicate(task.report("CONFIRM"), "CONFIRMED");
        assertThat(task.events()).containsExactly("REGISTERED", "UNKNOWN", "CONFIRMED");
        assertRefused(m.report("no-such-task", "CONFIRM"), 404, "NOT_FOUND");
        assertThat(m.pull("P").status()).isEqualTo(204);
    }

    @Test
    void aTicketIsPulledOnce() {
        TestPrint task = TestPrint.registered(baton, m, "P");
        assertThat(n.pull("P").status()).isEqualTo(204);

        List<Reply> pulls = Concurrently.run(IntStream.range(0, 10)
                .<Supplier<Reply>>mapToObj(i -> () -> m.withKey("pull-" + i).pull("P"))
                .toList());

        List<Integer> statuses = pulls.stream().map(Reply::status).toList();
        assertThat(statuses).containsOnlyOnce(200).containsOnly(200, 204);
        Reply pulled = pulls.get(statuses.indexOf(200));
        assertThat(pulled.text("text")).contains("红烧牛肉面", "￥27.50").doesNotContain("补打");
        assertThat(new String(Base64.getDecoder().decode(pulled.text("escposBase64")), Glyphs.CHARSET))
                .startsWith("\u001b@")
                .contains("红烧牛肉面");
        Reply replay = m.withKey("pull-" + statuses.indexOf(200)).pull("P");
        assertThat(List.of(replay.text("taskId"), replay.text("text"), replay.text("escposBase64")))
                .containsExactly(task.id(), "", "");
    }

    @Test
    void aReprintNeedsPermissionAndAReasonAndSaysSoOnPaper() {
        TestPrint task = TestPrint.registered(baton, m, "P");
        task.report("CONFIRM").ok();
        assertRefused(reprint(m.client(), task), 403, "FORBIDDEN");
        assertRefused(reprint(n.client(), task), 404, "NOT_FOUND");
        assertInvalid(
                dispatcher.client().post("/print-tasks/" + task.id() + "/reprints", json("reason", " ")), "reason");

        Reply reprint = reprint(dispatcher.withKey("k").client(), task);

        assertThat(reprint.status() + " " + reprint.text("purpose") + " " + reprint.text("originalTaskId"))
                .isEqualTo("201 REPRINT " + task.id());
        assertDuplicate(reprint(dispatcher.withKey("k").client(), task), "PENDING");
        assertThat(m.pull("P").text("text").strip()).startsWith("补打");
        assertThat(new TestPrint(baton, m, reprint.text("taskId")).log().get(0).toString())
                .contains(dispatcher.id(), "被汤打湿了");
        admin.put("/merchants/" + m.id(), json("mayReprint", true)).ok();
        assertApplied(reprint(m.client(), task), "PENDING");
    }

    @Test
    void anyMerchantReplacesALostTicketOnce() {
        TestPrint task = TestPrint.registered(baton, m, "P");
        task.report("NOT_PRINTED").ok();

        assertThat(outcomes(atOnce(5, () -> reprint(m.client(), task))))
                .containsOnlyOnce("applied")
                .containsOnly("applied", "FORBIDDEN");
    }

    @Test
    void aDecisionAgainstTheConfirmationEndsTheTaskOnce() {
        for (int round = 0; round < 12; round++) {
            TestPrint task = TestPrint.registered(baton, m, "P");
            task.report("UNKNOWN").ok();
            String decisions = "/desk/tasks/" + task.userTasks().get(0) + "/decisions";

            List<String> outcomes = outcomes(Concurrently.run(List.<Supplier<Reply>>of(
                    () -> task.report("CONFIRM"),
                    () -> admin.post(decisions, json("outcome", "REPRINT", "reason", "没看到")))));

            assertThat(outcomes + " " + task.state() + " " + task.family().size())
                    .isIn("[applied, NOT_FOUND] CONFIRMED 1", "[OUT_OF_ORDER, applied] NOT_PRINTED REPLACED 2");
        }
    }

    @Test
    void badSetUpAndBadTicketsNameTheirField() {
        String printer = "/merchants/" + m.id() + "/printers/new";
        assertInvalid(admin.put(printer, json("driver", "ESCPOS")), "host");
        assertInvalid(admin.put(printer, json("driver", "ESCPOS", "host", "printer:9100")), "host");
        assertInvalid(admin.put(printer, json("driver", "FEIE")), "serial");
        assertInvalid(admin.put(printer, json("driver", "PULL", "columns", 8)), "columns");
        assertRefused(admin.put("/merchants/nobody/printers/P", json("driver", "PULL")), 404, "NOT_FOUND");
        assertRefused(n.client().get("/merchants/" + m.id() + "/printers"), 404, "NOT_FOUND");
        assertThat(admin.put(printer, json("driver", "escpos", "host", "１２７。０。０。１", "enabled", false))
                        .text("host"))
                .isEqualTo("127.0.0.1");
        assertInvalid(m.pull("new"), "printerId");

        assertInvalid(m.register("x".repeat(65), "P"), "orderNo");
        assertRefused(m.register("O", "nowhere"), 404, "NOT_FOUND");
        ObjectNode registration = Shop.registration("O", "P");
        ((ObjectNode) registration.at("/ticket/items/1")).put("quantity", 0);
        assertInvalid(m.client().post("/print-tasks", registration), "ticket.items[1].quantity");
    }
}
