package dev.baton.app;

import static dev.baton.sample.client.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.sample.client.Operator;
import dev.baton.support.BatonTest;
import dev.baton.support.Scratch;
import dev.baton.support.Slow;
import dev.baton.support.TestErrand;
import dev.baton.support.TestMenu;
import dev.baton.support.TestRide;
import dev.baton.support.Tools;
import dev.baton.support.Town;
import dev.baton.support.WechatWire;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Builds the mini-program, and drives it in WeChat's simulator against Baton and the stand-ins for WeChat. */
@Slow
class MiniProgramIT extends BatonTest {
    private static final Path APP = Path.of("src", "main", "web", "app");
    private static final Path BUILT = Path.of("target", "mini-program");
    private static final long MOST_BYTES_OF_A_PACKAGE = 2 * 1024 * 1024;

    private final Path phones = Scratch.folder("phones");

    @BeforeAll
    static void build() throws IOException {
        Tools.run(APP, Map.of("BATON_URL", "https://baton.example"), "npm", "run", "mini-program")
                .ok();
    }

    private String run(String journey, String openid, String detail) throws IOException {
        return Tools.run(
                        APP,
                        Map.of("APP_ID", WechatWire.APP, "POSITION", town.centre.lng() + "," + town.centre.lat()),
                        "node",
                        "simulator/journeys.js",
                        journey,
                        baton.address.toString(),
                        phones.resolve(openid).toString(),
                        openid,
                        detail)
                .ok();
    }

    @Test
    void allOfItIsSmallerThanOnePackageMayBeAndItsStylesCompile() throws IOException {
        assertThat(FileUtils.sizeOfDirectory(BUILT.toFile())).isBetween(100_000L, MOST_BYTES_OF_A_PACKAGE);
        assertThat(Tools.run(
                                APP,
                                Map.of(),
                                "node",
                                "-p",
                                "require('miniprogram-compiler').wxssToJs(process.argv[1]).length",
                                BUILT.toAbsolutePath().toString())
                        .ok()
                        .strip())
                .asInt()
                .isGreaterThan(5000);
    }

    private Town.Person student() {
        Town.Person student = town.wechatCustomer();
        student.client()
                .put(
                        "/me/addresses/dorm",
                        json(
                                "campusId",
                                town.campus,
                                "buildingId",
                                "12",
                                "recipient",
                                json("name", "收件人", "phone", "13800001234")))
                .ok();
        return student;
    }

    @Test
    void aMealIsOrderedAcceptedAndCooked() throws IOException {
        Town.Person student = student();
        String name = Town.unique("面馆");
        String phone = Town.uniquePhone();
        TestMenu menu = TestMenu.open(town);
        menu.shop().change("name", name, "phone", phone, "acceptWithinSeconds", 300);

        run("orderAMeal", student.id(), name);
        var meal = new TestErrand(town, student.get("/orders").text("items/0/orderNo"));
        meal.payByWechat(meal.no).ok();
        assertThat(run("cook", "o-" + menu.shop().id(), phone)).contains("PLAYS");

        assertThat(meal.events()).containsExactly("CREATE", "PAY", "MERCHANT_ACCEPT", "READY");
        assertThat(menu.dish("milk").path("soldOut").asBoolean()).isTrue();
    }

    @Test
    void anErrandIsOrderedPaidDeliveredAndConfirmed() throws IOException {
        Town.Person student = student();
        String phone = Town.uniquePhone();
        town.change(rider, "phone", phone);

        assertThat(run("order", student.id(), "")).containsPattern("PAYS prepay_id=\\S+ true");
        var order = new TestErrand(town, student.get("/orders").text("items/0/orderNo"));
        order.payByWechat(order.no).ok();
        assertThat(run("deliver", "o-" + rider.id(), phone))
                .as("the offer is announced")
                .contains("PLAYS");
        run("confirm", student.id(), "");

        assertThat(order.events()).containsExactly("CREATE", "PAY", "ACCEPT", "PICKUP", "DELIVER", "CONFIRM_RECEIPT");
        assertThat(rider.balance()).isEqualTo(Operator.EARNING);
    }

    @Test
    void aRideIsOrderedDrivenAndPaid() throws IOException {
        Town.Person passenger = town.wechatCustomer();
        Town.Person driver = town.hireDriver(100);
        String phone = Town.uniquePhone();
        town.change(driver, "phone", phone);

        run("hail", passenger.id(), "");
        run("drive", "o-" + driver.id(), phone);
        assertThat(run("payTheFare", passenger.id(), "")).containsPattern("PAYS prepay_id=\\S+ true");

        var ride = new TestRide(town, passenger.get("/orders").text("items/0/orderNo"));
        ride.payByWechat(ride.no).ok();
        assertThat(ride.events()).containsExactly("CREATE", "ACCEPT", "ARRIVE", "START", "FINISH", "PAY");
        assertThat(driver.balance()).isEqualTo(Operator.DRIVERS_SHARE);
    }

    @Test
    void whoeverHasSignedOutIsNotSignedInAgainUnasked() throws IOException {
        String openid = town.wechatCustomer().id();

        run("signOut", openid, "");

        assertThat(Files.readString(phones.resolve(openid))).doesNotContain("refreshToken");
        run("staySignedOut", openid, "");
        assertThat(Files.readString(phones.resolve(openid))).contains("refreshToken");
    }
}
