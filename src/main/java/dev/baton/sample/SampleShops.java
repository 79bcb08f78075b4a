package dev.baton.sample;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.core.Id;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.StandInPrinter;
import java.util.List;
import org.springframework.context.annotation.Profile;
import org.springframework.stereotype.Component;

/**
 * Two shops with menus. The noodle shop has a phone on the sample's page and a printer; the tea shop runs by itself.
 */
@Component
@Profile("sample")
class SampleShops implements AutoCloseable {

    static final Id NOODLES = new Id("noodle-bar");

    private final StandInPrinter printer = new StandInPrinter();

    /** Safe to repeat. The printer is installed each time, since it has a new port after a restart. */
    void open(Client admin, String campusId) {
        open(
                admin,
                NOODLES.value(),
                "noodles.csv",
                json(
                        "name",
                        "二食堂面馆",
                        "phone",
                        "13800005001",
                        "address",
                        "二食堂一楼 3 号窗口",
                        "campusIds",
                        List.of(campusId),
                        "acceptWithinSeconds",
                        300,
                        "commissionBps",
                        500,
                        "minOrderFen",
                        700));
        open(
                admin,
                "tea-house",
                "tea.csv",
                json(
                        "name",
                        "南门茶铺",
                        "phone",
                        "13800005002",
                        "address",
                        "南门商业街 8 号",
                        "campusIds",
                        List.of(campusId),
                        "commissionBps",
                        500,
                        "dayEndsAt",
                        "03:00",
                        "hours",
                        List.of(json("days", List.of(1, 2, 3, 4, 5, 6, 7), "from", "09:00", "to", "01:00"))));
        admin.put("/merchants/" + NOODLES + "/printers/后厨", printer.settings()).ok();
    }

    private static void open(Client admin, String id, String menu, ObjectNode settings) {
        if (admin.get("/merchants/" + id).status() == 404) {
            admin.put("/merchants/" + id, settings).ok();
            admin.upload(
                            "/merchants/" + id + "/menu-imports",
                            SamplePage.read(menu).getBytes(UTF_8))
                    .ok();
        }
    }

    /** What the noodle shop's printer has printed last. */
    String lastTicket() {
        return printer.sheets().stream().reduce((earlier, later) -> later).orElse("");
    }

    @Override
    public void close() {
        printer.close();
    }
}
