package dev.baton.desk;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Workbooks;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.Test;

class BusyDeskTest extends BatonTest {

    private Reply overview(String query) {
        return dispatcher.get("/desk/overview?campusId=" + town.campus + query).ok();
    }

    private List<String> found(String query) {
        return TestOrder.texts(
                dispatcher
                        .get("/desk/orders?campusId=" + town.campus + "&" + query)
                        .ok()
                        .list("items"),
                "orderNo");
    }

    @Test
    void aLostParcelComesBeforeOlderMattersWhichArePaged() {
        TestErrand underpaid = town.placed();
        IntStream.range(0, 101).forEach(n -> town.cashier.paid(underpaid.no, underpaid.no + n, 1));
        TestErrand lost = town.errandAt("PICKED");
        lost.report("LOST").ok();
        baton.engine.getTaskService().claim(lost.taskId(), "admin");

        Reply first = overview("");

        assertThat(first.text("attention/items/0/orderNo") + " " + first.text("attention/items/0/takenBy"))
                .isEqualTo(lost.no + " Admin");
        assertThat(first.body().at("/attention/kinds"))
                .hasToString("[{\"kind\":\"ORDER_PROBLEM\",\"count\":1},{\"kind\":\"WRONG_AMOUNT\",\"count\":101}]");
        assertThat(Stream.of("", "&page=2", "&page=9", "&kind=wrong_amount&page=2")
                        .map(query -> overview(query).list("attention/items").size()))
                .containsExactly(100, 2, 2, 1);
        underpaid
                .tasks()
                .forEach(task -> dispatcher
                        .client()
                        .post(
                                "/desk/tasks/" + task.path("taskId").asText() + "/decisions",
                                json("outcome", "KEEP", "reason", "已核实"))
                        .ok());
        assertThat(overview("").list("attention/items")).hasSize(1);
    }

    @Test
    void theSecondOfTwoRefundsForOneDamageIsToldOfTheFirst() {
        TestErrand order = town.errandAt("COMPLETED");
        String route =
                "/orders/" + order.no + "/refunds?version=" + order.file().number("version");
        ObjectNode refund = json("amountFen", 100, "reason", "破损", "liable", "PLATFORM");

        admin.withKey(order.no).post(route, refund).ok();
        Reply second = dispatcher.inEnglish().client().post(route, refund);

        assertThat(second.text("detail")).startsWith("Admin has worked on this order since you looked");
        assertThat(admin.withKey(order.no).post(route, refund).outcome()).isEqualTo("duplicate");
        assertThat(order.refunds()).containsExactly("100 PENDING");
    }

    @Test
    void anOrderIsFoundByANameOrTheEndOfANumber() {
        ObjectNode errand = town.errand();
        errand.withObject("recipient").put("name", "Wang").put("phone", "13600007531");
        TestErrand order = town.placed(errand);
        String today = town.placed().view().text("createdAt").substring(0, 10);

        assertThat(Stream.of(
                                "Wang",
                                "7531",
                                order.no.substring(order.no.length() - 5).toLowerCase(Locale.ROOT))
                        .map(text -> found("q=" + text)))
                .containsOnly(List.of(order.no));
        assertThat(Stream.of("from=" + today + "&to=" + today, "to=2020-01-01", "kind=RIDE")
                        .map(query -> found(query).size()))
                .containsExactly(2, 0, 0);
    }

    @Test
    void theExportHasEachOrdersMoney() throws IOException {
        TestErrand order = town.purchaseAt("COMPLETED");
        order.refund(dispatcher, 50, "PLATFORM").ok();

        Row row = Workbooks.sheet(dispatcher.client(), "/exports/orders?campusId=" + town.campus, 0)
                .get(1);

        assertThat(row.getCells(13, 19))
                .map(cell -> cell.getRawValue())
                .containsExactly("3.00", "0.00", "10.00", "0.50", "0.60", "2.40");
    }

    @Test
    void aRenamedBuildingIsRenamedInNotices() {
        town.setTerms("buildings", List.of(json("id", "12", "name", "梅园")));

        town.errandAt("DELIVERED");

        assertThat(customer.client().all("/notifications").toString())
                .contains("梅园")
                .doesNotContain("12 号楼");
    }
}
