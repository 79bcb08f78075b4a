package dev.baton.shop;

import static dev.baton.sample.client.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.baton.print.spool.PrinterStates;
import dev.baton.sample.client.Client;
import dev.baton.sample.client.Reply;
import dev.baton.sample.client.Shop;
import dev.baton.support.BatonTest;
import dev.baton.support.Pictures;
import dev.baton.support.TestMenu;
import dev.baton.support.TestOrder;
import dev.baton.support.Town;
import java.io.IOException;
import java.net.URLConnection;
import java.net.URLEncoder;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MenusTest extends BatonTest {
    private final TestMenu menu = TestMenu.open(town);
    private final Shop shop = menu.shop();

    private List<String> shopsFound(String sought, Shop... ours) {
        List<String> ids = Stream.of(ours).map(Shop::id).toList();
        return TestOrder.texts(
                        customer.get("/shops?campusId=" + town.campus + "&q=" + URLEncoder.encode(sought, UTF_8))
                                .ok()
                                .list("items"),
                        "merchantId")
                .stream()
                .filter(ids::contains)
                .toList();
    }

    @Test
    void aCampusListsItsShopsOpenOnesFirstAndFindsThemByADish() {
        TestMenu tea = TestMenu.open(town);
        tea.put("latte", "name", "Ice Latte 100%", "priceFen", 900).ok();
        Shop elsewhere = TestMenu.open(new Town(baton)).shop();
        Shop disabled = TestMenu.open(town).shop().change("enabled", false);
        Shop withoutAMenu = town.openShop();
        shop.change("open", false);

        assertThat(shopsFound("", shop, tea.shop(), elsewhere, disabled, withoutAMenu))
                .containsExactly(tea.shop().id(), shop.id());
        assertThat(List.of("ｉｃｅ  LATTE", "%"))
                .allSatisfy(sought -> assertThat(shopsFound(sought, shop, tea.shop()))
                        .containsExactly(tea.shop().id()));
        assertThat(shopsFound("二食堂", shop, tea.shop())).hasSize(2);
        assertRefused(customer.get("/shops/" + disabled.id() + "/menu"), 404, "NOT_FOUND");
    }

    @Test
    void onlyItsMerchantAndAnAdminChangeAMenu() {
        String milk = menu.path() + "/dishes/milk";
        Client rival = town.openShop().client();

        assertRefused(rival.put(milk, json("priceFen", 1)), 404, "NOT_FOUND");
        assertRefused(rival.get(menu.path() + "/sales"), 404, "NOT_FOUND");
        assertRefused(rival.put(menu.path(), json("minOrderFen", 1)), 404, "NOT_FOUND");
        Stream.of(customer, rider, dispatcher)
                .forEach(other -> assertRefused(other.client().put(milk, json("priceFen", 1)), 403, "FORBIDDEN"));
        admin.put(milk, json("priceFen", 400)).ok();

        assertThat(menu.dish("milk").path("priceFen").asInt()).isEqualTo(400);
        assertThat(admin.get("/desk/changes?path=" + milk).ok().text("yours")).isEqualTo("true");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"commissionBps\": 0}",
                "{\"enabled\": true}",
                "{\"mayReprint\": true}",
                "{\"campusIds\": []}",
                "{\"clear\": [\"phone\"]}"
            })
    void aMerchantCannotChangeTheOperatorsTerms(String change) {
        assertRefused(shop.client().put(menu.path(), change), 403, "FORBIDDEN");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hours[0].days    | {"hours": [{"days": [], "from": "10:00", "to": "11:00"}]}
            hours[0].days[0] | {"hours": [{"days": [0], "from": "10:00", "to": "11:00"}]}
            hours[0].to      | {"hours": [{"days": [1], "from": "10:00", "to": "25:00"}]}
            holidays[0]      | {"holidays": ["2027-02-30"]}
            campusIds        | {"campusIds": ["nowhere"]}
            """)
    void wrongHoursNameTheirField(String field, String change) {
        assertInvalid(admin.put(menu.path(), change), field);
    }

    @Test
    void aPutKeepsWhatItOmitsAndAnOptionKeepsItsIdAcrossEdits() {
        Reply first = menu.put(
                        "tea", "name", "茶", "priceFen", 500, "dailyStock", 3, "options", List.of(json("name", "Lemon")))
                .ok();

        Reply second = menu.put(
                        "tea",
                        "clear",
                        List.of("dailyStock"),
                        "options",
                        List.of(json("name", "加冰"), json("name", "ｌｅｍｏｎ", "priceFen", 100)))
                .ok();

        assertThat(second.text("options/1/id")).isEqualTo(first.text("options/0/id"));
        assertThat(second.number("priceFen")).isEqualTo(500);
        assertThat(menu.dish("tea").path("left").isNull()).isTrue();
        assertInvalid(
                menu.put("tea", "options", List.of(json("name", "加冰"), json("id", "x", "name", "加 冰"))), "options");
        assertInvalid(menu.put("new", "name", "没有价格"), "priceFen");
    }

    @Test
    void eachUploadTakesAFileLargerThanAJsonBodyMayBe() {
        byte[] photo = Pictures.noise(900, 900);
        byte[] sheet = ("名称,价格\n面,12\n" + (" ".repeat(200) + ",\n").repeat(1500)).getBytes(UTF_8);
        assertThat(List.of(photo.length, sheet.length)).allMatch(bytes -> bytes > 256 * 1024);

        shop.client().upload(menu.path() + "/photos", photo).ok();
        customer.client().upload("/applications/photos", photo).ok();
        admin.upload(menu.path() + "/menu-imports", sheet).ok();
    }

    @Test
    void aPhotoIsSmallPublicAndItsShopsAlone() throws IOException {
        String photoId = shop.client()
                .upload(menu.path() + "/photos", Pictures.jpeg(2000, 1000))
                .ok()
                .text("photoId");
        menu.put("milk", "photoId", photoId).ok();
        List<String> unused = Stream.generate(() -> shop.client()
                        .upload(menu.path() + "/photos", Pictures.png(30, 30))
                        .ok()
                        .text("photoId"))
                .limit(21)
                .toList();

        URLConnection anonymous =
                baton.address.resolve("/api/v1/dish-photos/" + photoId).toURL().openConnection();
        assertThat(ImageIO.read(anonymous.getInputStream()).getWidth()).isEqualTo(480);
        assertThat(anonymous.getHeaderField("Cache-Control")).contains("immutable");
        assertInvalid(TestMenu.open(town).put("milk", "photoId", photoId), "photoId");
        assertInvalid(menu.put("noodles", "photoId", unused.get(0)), "photoId");
        menu.put("noodles", "photoId", unused.get(1)).ok();
    }

    @Test
    void aPrinterThatIsOffOutsideItsShopsHoursIsNobodysMatter() {
        shop.install("p", json("driver", "PULL"));
        baton.sql
                .sql("update printer set state = 'OFFLINE' where merchant_id = ?")
                .param(shop.id())
                .update();
        Supplier<List<String>> troubled = () -> baton.bean(PrinterStates.class).troubles().stream()
                .map(trouble -> trouble.printer().merchantId().value())
                .toList();
        assertThat(troubled.get()).contains(shop.id());

        shop.client()
                .put("/merchants/me/presence", json("open", false, "forSeconds", 86_400))
                .ok();

        assertThat(troubled.get()).doesNotContain(shop.id());
        shop.change("open", false);
    }
}
