package dev.baton.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.baton.sample.client.StandInPrinter;
import dev.baton.support.AppPage;
import dev.baton.support.Browser;
import dev.baton.support.DeskPage;
import dev.baton.support.JarBaton;
import dev.baton.support.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A new shop, from an empty menu to its first withdrawal, by the screens alone. */
class NewShopIT {
    private final JarBaton baton = SampleBaton.running();
    private final Browser browser = new Browser();
    private final DeskPage desk = new DeskPage(browser);
    private final StandInPrinter printer = new StandInPrinter();
    private final AppPage student = new AppPage(browser, "student");
    private final AppPage shop = new AppPage(browser, "shop");
    private final AppPage rider = new AppPage(browser, "riderB");

    @AfterEach
    void close() throws IOException {
        browser.close();
        printer.close();
    }

    /** Returns the merchant's sign-in link. */
    private String openOnTheDesk() throws IOException {
        browser.signIn(baton.address + "/camunda/app/cockpit/default/", "admin", SampleBaton.secret("admin-password"));
        browser.findText("Set-up");
        desk.open("/desk/setup/merchants");
        desk.press("Add");
        desk.type(
                "id", "north-gate", "name", "北门饺子馆", "commissionBps", "10", "hours.from", "０：００", "hours.to", "24:00");
        browser.screenshot("desk-merchant");
        desk.confirm();

        desk.press("Menu", "北门饺子馆");
        Path menu = Files.writeString(
                Scratch.folder("menu").resolve("menu.csv"), "价目表\n菜名,价格,规格\n猪肉白菜饺,12元,份量：12只/18只+5\n");
        browser.find("//input[@type='file']").sendKeys(menu.toString());
        desk.press("Import");
        desk.press("Add a dish");
        desk.type("name", "紫菜汤", "priceFen", "3");
        desk.confirm();
        browser.find("//tr[contains(., '紫菜汤')]");
        browser.screenshot("desk-menu");

        desk.press("Printers", "北门饺子馆");
        desk.press("Add", "Printers · 北门饺子馆");
        browser.click("//dialog//option[@value='ESCPOS']");
        desk.type(
                "id",
                "前台",
                "host",
                "127.0.0.1",
                "port",
                printer.settings().path("port").asText());
        desk.confirm();

        desk.press("Sign-in…", "北门饺子馆");
        desk.press("Make a sign-in link");
        return browser.find("//dialog//textarea").getDomProperty("value");
    }

    private boolean isRinging() {
        shop.text();
        return Boolean.TRUE.equals(browser.run("done(window.ringing)"));
    }

    @Test
    void aNewShopSellsPrintsAndIsPaidForItsFirstMeal() throws IOException {
        String link = openOnTheDesk();
        browser.resize(2300, 900);
        browser.open(baton.address + "/");
        shop.tap("Shop")
                .tap("Sign out")
                .tap("on this phone")
                .type("Sign-in link", link)
                .tap("Sign in with the link")
                .shows("北门饺子馆");
        shop.tap("Menu")
                .tap("Add a dish")
                .type("Name of the dish", "拍黄瓜")
                .type("Price in yuan", "５")
                .type("Portions a day", "1")
                .addPhoto()
                .tap("Save");
        shop.shows("1 left").tap("Orders").shows("No order is waiting");
        browser.run("""
                HTMLMediaElement.prototype.play = async () => { window.ringing = true; };
                HTMLMediaElement.prototype.pause = () => { window.ringing = false; }; done()""");

        student.tap("From the shops").type("Find a shop or a dish", "白菜").tap("北门饺子馆");
        student.tap("One more: 猪肉白菜饺")
                .tap("18只")
                .tap("Add to the cart")
                .tap("One more: 紫菜汤")
                .tap("One more: 拍黄瓜")
                .shows("¥25.00");
        browser.run("done(); location.reload()");
        student.shows("¥25.00");
        shop.tap("Menu")
                .tap("紫菜汤")
                .type("Price in yuan", "4")
                .tap("Save")
                .shows("¥4.00")
                .tap("Orders");
        student.tap("Check out").shows("Was ¥3.00").type("Note", "不要辣椒").tap("Order and pay ¥29.00");
        printer.be(StandInPrinter.Behaviour.LOSES_THE_REPLY);
        student.shows("Not now").tap("支付 Pay").shows("Waiting for the shop");

        shop.shows("不要辣椒");
        await().pollInSameThread().until(this::isRinging);
        shop.tap("Accept").shows("Did it print?");
        assertThat(isRinging()).isFalse();
        printer.be(StandInPrinter.Behaviour.WELL);
        browser.screenshot("sample-shop");
        shop.tap("No paper came")
                .shows("Not printed")
                .tap("Reprint")
                .tap("Print it again")
                .shows("Printed");
        assertThat(printer.sheets())
                .hasSize(2)
                .allMatch(sheet -> sheet.contains("+ 18只") && sheet.contains("不要辣椒"))
                .last()
                .asString()
                .contains("补打");
        shop.tap("A dish ran out")
                .tap("紫菜汤")
                .tap("Refund ¥4.00 and mark it sold out")
                .shows("1 refunded")
                .tap("It is ready");

        browser.enterFrame("riderB");
        browser.click("//div[contains(@class, 'offer') and contains(., '北门饺子馆')]//button");
        shop.shows("is coming for it");
        rider.tap("Tasks")
                .tap("Pick up")
                .tap("I have picked up")
                .tap("Deliver")
                .addPhoto()
                .tap("I have delivered");
        student.tap("Confirm receipt").tap("I have it").shows("How was it");

        shop.tap("Shop")
                .shows("¥22.00")
                .tap("Wallet")
                .tap("Withdraw")
                .tap("Withdraw · ¥19.80")
                .shows("Paid out");
    }
}
