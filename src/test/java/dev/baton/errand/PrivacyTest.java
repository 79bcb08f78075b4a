package dev.baton.errand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Level;
import dev.baton.order.OrderStatus;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Pictures;
import dev.baton.support.Receiver;
import dev.baton.support.TestBaton;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import org.springframework.boot.test.system.CapturedOutput;
import org.springframework.boot.test.system.OutputCaptureExtension;

@ExtendWith(OutputCaptureExtension.class)
class PrivacyTest extends BatonTest {

    private static final String CODE = "QX-7741";
    private static final String PHONE = "13912345678";

    private TestErrand secretOrder() {
        return town.placed(town.errand()
                .put("pickupCode", CODE)
                .put("note", "打 " + PHONE)
                .set("recipient", Client.json("name", "收件人", "phone", PHONE)));
    }

    @Test
    void onlyTheCustomerStaffAndTheHolderOfAnUnfinishedOrderSeeTheDetails() {
        TestErrand order = secretOrder().reach("PAID");
        assertThat(order.viewAs(rider).ok().body().toString()).doesNotContain(CODE, PHONE);
        assertThat(rider.get("/pool").body().toString()).contains(order.no).doesNotContain(CODE, PHONE);

        order.reach("ACCEPTED");
        for (Town.Person trusted : List.of(customer, dispatcher, rider)) {
            assertThat(List.of(
                            order.viewAs(trusted).text("pickupCode"),
                            order.viewAs(trusted).text("recipient/phone")))
                    .containsExactly(CODE, PHONE);
        }
        assertThat(order.viewAs(customer).text("courier/phone")).isNotEmpty();
        assertRefused(order.viewAs(otherRider), 404, "NOT_FOUND");

        order.send(customer, "CANCEL").ok();
        assertThat(order.viewAs(rider).ok().body().toString()).doesNotContain(CODE, PHONE);
        assertThat(rider.get("/errands").body().toString()).contains(order.no).doesNotContain(CODE, PHONE);
    }

    @Test
    void theEventsShowTypedTextToStaffAndItsAuthorOnly() {
        TestErrand order = town.errandAt("ACCEPTED");
        order.send(dispatcher, "CORRECT", "parcelCount", 2, "reason", "内部备注").ok();
        order.send(customer, "CANCEL", "reason", PHONE).ok();
        Function<Town.Person, String> events = reader ->
                reader.get("/orders/" + order.no + "/events").ok().body().toString();

        assertThat(events.apply(dispatcher)).contains("内部备注", PHONE, "TX-", customer.id());
        assertThat(events.apply(customer)).contains(PHONE, "TX-").doesNotContain("内部备注");
        assertThat(events.apply(rider))
                .contains("parcelCount", "CANCEL")
                .doesNotContain("内部备注", PHONE, "TX-", customer.id());
    }

    @Test
    void otherRidersSeeAnOrderOnlyWhileItIsInThePool() {
        TestErrand order = town.placed(town.errand().put("pickupPoint", "7号楼301"));
        assertRefused(order.viewAs(otherRider), 404, "NOT_FOUND");

        assertThat(order.reach("PAID").viewAs(otherRider).text("pickupPoint")).isEqualTo("7号楼301");

        for (String status : List.of("ACCEPTED", "COMPLETED")) {
            assertRefused(order.reach(status).viewAs(otherRider), 404, "NOT_FOUND");
        }
    }

    @Test
    void toOtherPeopleAnOrderDoesNotExist() {
        TestErrand order = town.errandAt("ACCEPTED");
        Town.Person namesake = new Town.Person(rider.id(), baton.operator.as("CUSTOMER", rider.id()));
        for (Town.Person stranger :
                List.of(town.person("CUSTOMER"), town.person("MERCHANT"), new Town(baton).rider, namesake)) {
            assertRefused(order.viewAs(stranger), 404, "NOT_FOUND");
            assertRefused(stranger.get("/orders/" + order.no + "/events"), 404, "NOT_FOUND");
        }
        assertRefused(namesake.get("/orders/" + order.no + "/money"), 404, "NOT_FOUND");
        assertThat(namesake.get("/errands").list("items")).isEmpty();
        assertThat(namesake.get("/notifications").list("items")).isEmpty();
    }

    @Test
    void noCodePhoneOrSecretReachesTheEngineALogOrAWebhook(CapturedOutput log) throws IOException {
        var spring = (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("org.springframework.web");
        spring.setLevel(Level.DEBUG);
        try (var receiver = new Receiver(admin)) {
            TestErrand order = secretOrder().reach("ACCEPTED");
            order.send(rider, "PICKUP", "pickupCode", CODE, "parcelCount", 2);
            order.send(rider, "PICKUP", "pickupCode", CODE, "parcelCount", 99);
            order.send(rider, "PICKUP", "pickupCode", CODE, "parcelCount", 1).ok();
            order.send(rider, "REPORT_PROBLEM", "kind", "OTHER", "note", PHONE + " 打不通")
                    .ok();
            admin.post(
                            "/desk/tasks/" + order.taskId() + "/decisions",
                            Client.json("outcome", "RESUME", "reason", "改打 " + PHONE))
                    .ok();
            order.report("LOST").ok();
            assertThatThrownBy(() -> baton.sql
                            .sql("update errand set parcel_count = 0 where order_no = ?")
                            .param(order.no)
                            .update())
                    .hasMessageContaining("parcel_count")
                    .hasMessageNotContaining(CODE);

            String webhooks = receiver.awaitAbout(order.no, 7).toString();
            String engine = everythingInEngineTables();
            String serverLog = Files.readString(baton.folder.resolve("postgres.log"));
            assertThat(List.of(webhooks, engine, log.getAll()))
                    .allSatisfy(text -> assertThat(text).contains(order.no));
            assertThat(List.of(webhooks, engine, log.getAll(), serverLog))
                    .allSatisfy(text -> assertThat(text)
                            .doesNotContain(
                                    CODE, PHONE, receiver.secret, TestBaton.PAYMENT_SECRET, TestBaton.ADMIN_PASSWORD));
        } finally {
            spring.setLevel(null);
        }
    }

    private String everythingInEngineTables() {
        return baton
                .sql
                .sql("select tablename from pg_tables where tablename ~ '^act_(ru|hi|id)_'")
                .query(String.class)
                .list()
                .stream()
                .flatMap(table ->
                        baton.sql.sql("select t::text from " + table + " t").query(String.class).list().stream())
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"CREATED", "PAID", "ACCEPTED", "PICKED", "DELIVERED", "COMPLETED"})
    void noRefusalTellsAStrangerAnOrdersStatus(String status) {
        TestErrand order = town.errandAt(status);
        Town.Person elsewhere = new Town(baton).rider;

        assertThat(List.of(
                        order.send(elsewhere, "ACCEPT"),
                        order.claim(elsewhere),
                        order.pickUp(elsewhere),
                        order.send(elsewhere, "CANCEL")))
                .allMatch(reply -> reply.text("orderStatus").isEmpty())
                .map(Reply::outcome)
                .containsExactly("WRONG_CAMPUS", "WRONG_CAMPUS", "NOT_YOUR_ORDER", "NOT_YOUR_ORDER");
        assertThat(order.send(otherRider, "CANCEL").body().toString())
                .doesNotContain(status, OrderStatus.valueOf(status).text().zh());
        assertThat(order.status()).isEqualTo(status);
    }

    @Test
    void aPhotoIsShownOnlyToThoseWhoMaySeeTheRecipientOrTookIt() {
        Shop shop = town.openShop();
        TestErrand order = town.mealFrom(shop, 1000).reach("PICKED");
        String photos = "/orders/" + order.no + "/photos";
        String label = order.addPhoto(customer, Pictures.jpeg(40, 30)).text("photoId");
        String door = order.addPhoto(rider, Pictures.jpeg(40, 30)).text("photoId");
        assertThat(TestOrder.texts(rider.get(photos).list("items"), "photoId")).containsExactly(label, door);

        order.reach("COMPLETED");

        assertThat(TestOrder.texts(rider.get(photos).list("items"), "photoId")).containsExactly(door);
        assertThat(shop.client().get(photos).list("items")).isEmpty();
        assertRefused(shop.client().get(photos + "/" + door), 404, "NOT_FOUND");
        assertRefused(rider.get(photos + "/" + label), 404, "NOT_FOUND");
    }

    @Test
    void takingAndGivingBackOrdersIsNoWayToCollectPhones() {
        IntStream.range(0, 20)
                .forEach(n -> town.errandAt("ACCEPTED").send(rider, "RELEASE").ok());
        TestErrand next = town.errandAt("PAID");

        assertRefused(next.send(rider, "ACCEPT"), 403, "TOO_MANY_RELEASES");
        assertThat(next.isInPoolOf(rider)).isFalse();
        assertApplied(next.reassign(rider), "ACCEPTED");
        TestBaton.CLOCK.advance(Duration.ofDays(1));
        assertApplied(town.errandAt("PAID").send(rider, "ACCEPT"), "ACCEPTED");
    }

    @Test
    void aRiderWhoGaveAnOrderBackCannotFollowIt() {
        TestErrand order = town.errandAt("ACCEPTED");
        order.send(rider, "RELEASE").ok();
        order.send(otherRider, "ACCEPT").ok();

        Reply again = order.send(rider, "RELEASE");

        assertDuplicate(again, "PAID");
        assertThat(again.body().toString()).doesNotContain(otherRider.id());
    }
}
