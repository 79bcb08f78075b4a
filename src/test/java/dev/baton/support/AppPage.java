package dev.baton.support;

import java.io.IOException;
import org.openqa.selenium.Keys;
import org.springframework.core.io.ClassPathResource;

/** One of the apps, in a frame of the sample's page or, with no frame's name, by itself. */
public record AppPage(Browser browser, String frame) {
    public AppPage(Browser browser) {
        this(browser, "");
    }

    private Browser inside() {
        if (!frame.isEmpty()) {
            browser.enterFrame(frame);
        }
        return browser;
    }

    public AppPage tap(String label) {
        inside().click("//button[(contains(., '%1$s') or @aria-label = '%1$s') and not(@disabled)]".formatted(label));
        return this;
    }

    public AppPage type(String label, String text) {
        inside().find("//*[@aria-label='" + label + "']").sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
        return this;
    }

    public AppPage shows(String text) {
        inside().findText(text);
        return this;
    }

    public AppPage addPhoto() {
        inside().chooseNext(Pictures.png(400, 300));
        tap("Add a photo").browser.find("//img[@class='photo']");
        return this;
    }

    public AppPage scan(String picture) throws IOException {
        inside().chooseNext(new ClassPathResource("phones/" + picture).getContentAsByteArray());
        return tap("Scan");
    }

    public String text() {
        return inside().text();
    }
}
