package dev.baton.platform.upkeep;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Pictures;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestRide;
import dev.baton.support.Town;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UpkeepTest extends BatonTest {
    private static final String PHONE = "13655550001";

    private void after(int days) {
        TestBaton.CLOCK.advance(Duration.ofDays(days));
        baton.bean(Upkeep.class).run();
    }

    private int rows(String from, String number) {
        return baton.sql
                .sql("select count(*) from " + from + " = ?")
                .param(number)
                .query(Integer.class)
                .single();
    }

    @Test
    void keysLettersNoticesAndHistoryGoInTheirTimeAndTheOrderStays() {
        TestErrand order = town.errandAt("COMPLETED");
        baton.sql.sql("""
    insert into outbox (channel, address, type, subject, body, state, created_at, due_at)
    values ('webhook', 'hook', 'errand.completed', ?, '', 'SENT', now(), now())""").param(order.no).update();
        Supplier<List<Boolean>> kept = () -> Stream.of(
                        "request_key where subject",
                        "outbox where subject",
                        "notice where order_no",
                        "act_hi_procinst where business_key_")
                .map(from -> rows(from, order.no) > 0)
                .toList();
        await().until(() -> rows("outbox where state = 'PENDING' and subject", order.no) == 0);

        after(6);
        assertThat(kept.get()).containsOnly(true);
        after(2);
        assertThat(kept.get()).containsExactly(false, false, true, true);
        assertDuplicate(order.deliver(rider), "COMPLETED");
        after(83);
        await().until(() -> {
            baton.engine
                    .getManagementService()
                    .executeJob(baton.engine
                            .getHistoryService()
                            .cleanUpHistoryAsync(true)
                            .getId());
            return !kept.get().get(3);
        });

        assertThat(kept.get()).containsOnly(false);
        assertThat(order.events()).hasSize(6);
        town.errandAt("ACCEPTED");
        assertThat(customer.get("/notifications").text("items/0/id"))
                .as("a feed counts on")
                .isEqualTo("4");
    }

    @Test
    void aRecipientIsErasedFromEveryTableOnceTheOrderIsLongOver() {
        Shop shop = town.openShop().install("p", json("driver", "PULL"));
        ObjectNode body = town.takeaway(shop)
                .put("note", PHONE)
                .put("pickupPoint", PHONE)
                .set("recipient", json("name", PHONE, "phone", PHONE, "room", PHONE));
        TestErrand ended = town.placedBy(shop, body).reach("PICKED");
        String ticket = shop.client().get("/print-tasks").text("items/0/taskId");
        admin.post("/print-tasks/" + ticket + "/reprints", json("reason", PHONE))
                .ok();
        ended.send(rider, "UNREACHABLE", "storagePlace", PHONE).ok();
        ended.send(customer, "CANCEL", "reason", PHONE);
        ended.send(customer, "REPORT_PROBLEM", "kind", "LOST", "note", PHONE).ok();
        admin.post("/desk/tasks/" + ended.taskId() + "/decisions", json("outcome", "FAIL", "reason", PHONE))
                .ok();
        ObjectNode trip = town.centre.ride().put("phone", PHONE).put("plate", PHONE);
        trip.withObject("pickup").put("address", PHONE);
        Town.Person driver = town.hireDriver(100);
        TestRide ride = town.hailed(trip).reach("AWAIT_CAR", driver);
        ride.report(driver, ride.drive(500)).ok();
        ride.send(customer, "CANCEL").ok();
        TestErrand disputed = town.errandAt("COMPLETED");
        disputed.addPhoto(customer, Pictures.portrait()).ok();
        disputed.complain("note", PHONE).ok();
        disputed.decide("DISMISS").ok();
        TestErrand open = town.errandAt("PICKED");

        after(179);
        assertThat(ended.view().text("recipient/phone")).isEqualTo(PHONE);
        after(2);

        assertThat(baton.sql
                        .sql("select tablename from pg_tables where schemaname = 'public'")
                        .query(String.class)
                        .list())
                .allMatch(table -> rows(table + " t where sign(strpos(t::text, '" + PHONE + "'))::text", "1") == 0);
        assertThat(List.of(ended.status(), ride.status(), open.view().text("recipient/phone")))
                .containsExactly("FAILED", "CANCELLED", "13800001234");
        assertThat(rows("photo where order_no", disputed.no)).isZero();
        assertThat(rows("track_point where order_no", ride.no)).isZero();
        assertThat(dispatcher.get("/desk/orders?q=" + customer.id()).list("items"))
                .hasSize(4);
        assertThat(dispatcher.get("/desk/orders/" + ended.no).list("timeline")).isNotEmpty();
    }
}
