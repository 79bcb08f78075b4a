package dev.baton.errand;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.support.BatonTest;
import dev.baton.support.TestErrand;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.io.ByteArrayInputStream;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrandInputTest extends BatonTest {

    static Stream<Arguments> badFields() {
        return Stream.of(
                arguments("parcelCount", "0"),
                arguments("parcelCount", "21"),
                arguments("parcelCount", "-1"),
                arguments("parcelCount", "1.5"),
                arguments("parcelCount", "99999999999999999999"),
                arguments("parcelCount", "\"two\""),
                arguments("parcelCount", "[1]"),
                arguments("buildingId", "null"),
                arguments("buildingId", "\" \""),
                arguments("buildingId", "\"99\""),
                arguments("campusId", "\"nowhere\""),
                arguments("campusId", "\"a\\u0000\""),
                arguments("type", "\"TAXI\""),
                arguments("type", "0"),
                arguments("note", "\"a\\u0000b\""),
                arguments("note", "\"half \\ud83d\""),
                arguments("note", "\"" + "长".repeat(501) + "\""),
                arguments("note", "{}"),
                arguments("pickupCode", "\"A\\u000017\""),
                arguments("tipFen", "-1"),
                arguments("goodsFen", "9223372036854775807"),
                arguments("appointmentAt", "\"2027-01-01T10:00:00\""),
                arguments("appointmentAt", "\"2020-01-01T10:00:00+08:00\""),
                arguments("appointmentAt", "\"+999999999-01-01T10:00:00Z\""),
                arguments("appointmentAt", "1800000000"),
                arguments("recipient", "null"));
    }

    @ParameterizedTest
    @MethodSource("badFields")
    void aBadFieldIsNamedAndNothingIsStored(String field, String value) {
        String body = town.errand().put(field, "@").toString().replace("\"@\"", value);
        assertInvalid(customer.withKey("one").client().post("/errands", body), field);
        assertThat(customer.get("/errands").list("items")).isEmpty();
        assertThat(customer.withKey("one")
                        .client()
                        .post("/errands", town.errand())
                        .status())
                .isEqualTo(201);
    }

    @Test
    void aNestedFieldIsNamedByItsPathInTheCallersLanguage() {
        ObjectNode body = town.errand().set("recipient", json("name", "收件人", "phone", "12"));
        Reply refused = customer.inEnglish().client().post("/errands", body);
        assertInvalid(refused, "recipient.phone");
        assertThat(refused.text("errors/0/message")).isEqualTo("must be a phone number of 7 to 15 digits");
        assertThat(customer.client()
                        .post("/errands", town.errand().put("parcelCount", 21))
                        .text("detail"))
                .isEqualTo("请求有误：parcelCount 不能大于 20");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "null", "[]", "{\"type\":", "{} {}", "{\"note\":\"a\",\"note\":\"b\"}", "<xml/>"})
    void brokenJsonIsRefused(String body) {
        assertInvalid(customer.client().post("/errands", body), "body");
    }

    @Test
    void deepNestingIsRefused() {
        assertInvalid(
                customer.client().post("/errands", "{\"x\":" + "[".repeat(5000) + "]".repeat(5000) + "}"), "body");
    }

    @Test
    void aHugeBodyIsRefusedWhetherOrNotItDeclaresItsLength() {
        byte[] huge = town.errand().put("note", "x".repeat(10 << 20)).toString().getBytes(UTF_8);
        Client keyed = customer.withKey("big").client();
        assertRefused(keyed.send("POST", "/errands", HttpRequest.BodyPublishers.ofByteArray(huge)), 413, "TOO_LARGE");
        assertRefused(keyed.send("POST", "/errands", chunked(huge)), 413, "TOO_LARGE");
        assertThat(keyed.send(
                                "POST",
                                "/errands",
                                chunked(town.errand().toString().getBytes(UTF_8)))
                        .status())
                .isEqualTo(201);
    }

    private static HttpRequest.BodyPublisher chunked(byte[] body) {
        return HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body));
    }

    @Test
    void anOrderAsPeopleTypeItIsTheSameOrder() {
        ObjectNode typed = town.errand()
                .put("type", " pickup ")
                .put("campusId", " " + town.campus.toUpperCase(Locale.ROOT))
                .put("buildingId", "１２号楼　")
                .put("parcelCount", "２")
                .put("pickupCode", "Ａ－１７")
                .put("note", "")
                .put("appointmentAt", "")
                .put("tipFen", "")
                .put("orderNo", " ")
                .set("recipient", json("name", " 收件人 ", "phone", "+86 138-0000-１２３４", "room", 305));
        JsonNode clean = town.placed(town.errand().put("parcelCount", 2)).view().body();

        ObjectNode read = (ObjectNode) town.placed(typed).view().body();
        List<String> ownToEach = List.of("orderNo", "createdAt", "deadlineAt", "stages");
        assertThat(read.<JsonNode>without(ownToEach)).isEqualTo(((ObjectNode) clean).without(ownToEach));
    }

    @Test
    void aScanAsRidersTypeItIsTheSameScan() {
        TestErrand order = town.errandAt("ACCEPTED");
        var typed = new TestErrand(
                town, URLEncoder.encode(order.no.toLowerCase(Locale.ROOT).replace('2', '２'), UTF_8));
        assertApplied(typed.send(rider, " pickup", "pickupCode", " a — 17 ", "parcelCount", "１"), "PICKED");
        assertThat(typed.send(rider, "Deliver", "buildingId", 12).text("orderNo"))
                .isEqualTo(order.no);
    }

    @Test
    void anUnknownOrMissingMessageNameIsNamed() {
        TestErrand order = town.errandAt("PAID");
        assertInvalid(order.send(rider, "TELEPORT"), "name");
        assertInvalid(rider.client().post("/errands/" + order.no + "/messages", json()), "name");
        assertInvalid(order.send(rider, "DELIVER"), "buildingId");
        assertInvalid(order.reschedule(Duration.ofDays(-1)), "appointmentAt");
        assertInvalid(order.reschedule(Duration.ofDays(400)), "appointmentAt");
        assertRefused(new TestErrand(town, "ORD-00000000").send(rider, "ACCEPT"), 404, "NOT_FOUND");
    }

    @Test
    void onlyAnAdminNamesTheCustomerOrTheNumber() {
        String no = Town.unique("Own_No");
        assertRefused(customer.client().post("/errands", town.errand().put("orderNo", no)), 403, "FORBIDDEN");
        assertRefused(customer.client().post("/errands", town.errand().put("customerId", "someone")), 403, "FORBIDDEN");
        assertRefused(rider.client().post("/errands", town.errand()), 403, "FORBIDDEN");
        assertInvalid(admin.post("/errands", town.errand()), "customerId");

        ObjectNode onBehalf = town.errand().put("customerId", customer.id());
        assertInvalid(admin.post("/errands", onBehalf.put("orderNo", "a b")), "orderNo");
        assertThat(admin.post("/errands", onBehalf.put("orderNo", no)).text("orderNo"))
                .isEqualTo(no);
        assertRefused(
                admin.post("/errands", onBehalf.put("orderNo", no.toUpperCase(Locale.ROOT))), 409, "ORDER_EXISTS");
    }

    @Test
    void listsArePagedAndRefuseACursorThatIsNotTheirs() {
        List<String> placed = Stream.generate(() -> town.placed().no).limit(3).toList();
        Reply first = customer.get("/errands?limit=2");
        Reply second = customer.get("/errands?limit=2&after=" + first.text("next"));

        assertThat(TestOrder.texts(first.list("items"), "orderNo")).containsExactly(placed.get(2), placed.get(1));
        assertThat(TestOrder.texts(second.list("items"), "orderNo")).containsExactly(placed.get(0));
        assertThat(second.body().path("next").isNull()).isTrue();
        assertInvalid(customer.get("/errands?limit=201"), "limit");
        for (String list : List.of("/errands", "/notifications", "/desk/tasks", "/campuses")) {
            assertInvalid(dispatcher.get(list + "?after=%00"), "after");
        }
        assertInvalid(dispatcher.get("/desk/tasks?after=x"), "after");
    }

    @Test
    void aMisdirectedRequestGetsAProblemToo() {
        assertRefused(customer.get("/no-such-route"), 404, "NOT_FOUND");
        assertRefused(customer.client().put("/errands", json()), 405, "INVALID_REQUEST");
        assertRefused(
                customer.client().with("Content-Type", "text/plain").post("/errands", town.errand()),
                415,
                "INVALID_REQUEST");
        assertInvalid(customer.get("/errands;x=1"), "path");
        assertThat(customer.client()
                        .with("Accept", "text/html")
                        .with("Accept-Language", "??;q=x")
                        .post("/errands", town.errand())
                        .status())
                .isEqualTo(201);
    }
}
