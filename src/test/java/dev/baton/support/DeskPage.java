package dev.baton.support;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.openqa.selenium.WebElement;

/** The steps that every page of the desk shares. */
public record DeskPage(Browser browser) {
    private static final String CONFIRM = "//dialog//button[. = 'Confirm' and not(@disabled)]";

    public void open(String path) {
        browser.run("location.hash = '#" + path + "'; done()");
    }

    public void press(String label) {
        browser.click("//button[normalize-space() = '" + label + "']");
    }

    /** The button in the table row or the card that has this text. */
    public void press(String label, String beside) {
        browser.click("(//tr | //section[not(.//tr[contains(., '%2$s')])])[contains(., '%2$s')]//button[. = '%1$s']"
                .formatted(label, beside));
    }

    /** Into the open dialog: a field's name, then its text, and so on. */
    public void type(String... fieldsAndTexts) {
        for (int i = 0; i < fieldsAndTexts.length; i += 2) {
            WebElement input = browser.find("//dialog//*[@name='" + fieldsAndTexts[i] + "']");
            if (!input.getTagName().equals("select")) {
                input.clear();
            }
            input.sendKeys(fieldsAndTexts[i + 1]);
        }
    }

    /** Opens the dialog that adds to this card of Set-up, and fills it in. */
    public DeskPage add(String section, String card, String... fieldsAndTexts) {
        open("/desk/setup/" + section);
        press("Add", card);
        type(fieldsAndTexts);
        return this;
    }

    /** 东校区, with one building and a fee of ¥3.00, of which the rider gets ¥2.40. */
    public DeskPage addCampus() {
        add("campuses", "Campuses and fees", "id", "east", "name", "东校区", "buildings.id", "12", "buildings.name", "梅园");
        type("baseFeeFen", "3", "perExtraParcelFen", "1", "commissionBps", "20");
        return this;
    }

    public void hire(String... fieldsAndTexts) {
        add("couriers", "Couriers", fieldsAndTexts);
        browser.click("//dialog//input[@name='approved']");
        confirm();
    }

    public void confirm() {
        browser.click(CONFIRM);
        await().pollDelay(Duration.ZERO)
                .until(() -> browser.run("done(document.querySelector('dialog')?.innerText ?? '')"), ""::equals);
    }

    /** Returns why the dialog stays open, and leaves it. */
    public String refusal() {
        browser.click(CONFIRM);
        String why = browser.find("//dialog//*[@role='alert']").getText();
        press("Back");
        return why;
    }

    /** Replaces the rows of a list in the open dialog. {@code column} is such as "buildings.name". */
    public void pasteRows(String column, String text) {
        browser.run("document.querySelectorAll('dialog tbody button').forEach((remove) => remove.click()); done()");
        press("Add a row");
        browser.paste("//dialog//input[@name='" + column + "']", text);
    }
}
