package dev.baton.support;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium. Screenshots go to {@code target/screens}, for a person to look at. */
public final class Browser implements AutoCloseable {

    private static ChromeDriver shared;

    private final ChromeDriver driver = signedOut();

    /** One Chromium serves all tests, since Cockpit takes longer to load into a new one than to test. */
    private static synchronized ChromeDriver signedOut() {
        if (shared == null) {
            shared = launch();
            Runtime.getRuntime().addShutdownHook(new Thread(shared::quit));
        }
        shared.executeCdpCommand("Network.clearBrowserCookies", Map.of());
        shared.executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        shared.executeCdpCommand("Emulation.setUserAgentOverride", Map.of("userAgent", ""));
        return shared;
    }

    private static ChromeDriver launch() {
        var options = new ChromeOptions()
                .setBinary(Tools.require("chromium").toFile())
                .addArguments(
                        "--headless",
                        "--accept-lang=en-GB",
                        "--window-size=1500,950",
                        "--disable-gpu",
                        "--disable-quic",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Tools.require("chromedriver").toFile())
                        .build(),
                options);
    }

    public void open(String url) {
        driver.get(url);
    }

    /** While Camunda's loader fetches the page's scripts, each look at the clock finds it a minute later. */
    public void openAsOverASlowLine(String url) {
        Map<String, Object> script =
                driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", """
        { const getTime = Date.prototype.getTime; let late = 0;
          Date.prototype.getTime = function () { return getTime.call(this) + (window.define ? late += 60000 : 0); }; }"""));
        open(url);
        driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", script);
    }

    public void signIn(String url, String account, String password) {
        open(url);
        // Not typed: the page moves the focus to the first field a moment after it appears, and would take the password
        // there.
        driver.executeScript(
                """
                for (const [field, text] of [[arguments[0], arguments[1]], [arguments[2], arguments[3]]]) {
                  field.value = text;
                  field.dispatchEvent(new Event('input', {bubbles: true}));
                }""",
                find("//form[@name='signinForm']//input[@type='text']"),
                account,
                find("//input[@type='password']"),
                password);
        click("//form[@name='signinForm']//button[@type='submit']");
    }

    public WebElement find(String xpath) {
        return await(xpath)
                .atMost(Duration.ofSeconds(40))
                .pollDelay(Duration.ZERO)
                .ignoreExceptions()
                .pollInSameThread()
                .until(
                        () -> driver.findElements(By.xpath(xpath)).stream()
                                .filter(WebElement::isDisplayed)
                                .findFirst()
                                .orElseThrow(),
                        found -> true);
    }

    /** Tries again while the page is still moving under the pointer. */
    public void click(String xpath) {
        await(xpath)
                .atMost(Duration.ofSeconds(40))
                .pollDelay(Duration.ZERO)
                .ignoreExceptions()
                .pollInSameThread()
                .untilAsserted(() -> {
                    WebElement target = find(xpath);
                    driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", target);
                    target.click();
                });
    }

    public WebElement findText(String text) {
        return find("//*[text()[contains(., '" + text + "')]]");
    }

    public void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    /** Runs a script in the page, which ends by calling {@code done}. */
    public Object run(String script) {
        return driver.executeAsyncScript("const done = arguments[0]; " + script);
    }

    /** Whether the image has loaded. The page's content security policy may forbid it. */
    public boolean shows(String selector) {
        return (Boolean)
                run("document.querySelector('" + selector + "').decode().then(() => done(true), () => done(false))");
    }

    public String text() {
        return driver.findElement(By.tagName("body")).getText();
    }

    public void screenshot(String name) throws IOException {
        Files.write(
                Files.createDirectories(Path.of("target", "screens")).resolve(name + ".png"),
                driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() throws IOException {
        leaveFrame();
        screenshot("last");
        driver.executeScript("if (location.protocol === 'http:') { localStorage.clear(); sessionStorage.clear(); }");
        open("about:blank");
    }

    public void enterFrame(String name) {
        leaveFrame();
        driver.switchTo().frame(find("//iframe[@name='" + name + "']"));
    }

    public void leaveFrame() {
        driver.switchTo().defaultContent();
    }

    public void poseAs(String userAgent) {
        driver.executeCdpCommand("Emulation.setUserAgentOverride", Map.of("userAgent", userAgent));
    }

    /** The next file chooser that the page opens gets this file. */
    public void chooseNext(byte[] png) {
        driver.executeScript("""
        const files = new DataTransfer();
        files.items.add(new File([Uint8Array.from(atob(arguments[0]), (c) => c.charCodeAt(0))], 'a.png', {type: 'image/png'}));
        HTMLInputElement.prototype.click = function () {
          delete HTMLInputElement.prototype.click;
          this.files = files.files;
          setTimeout(() => this.dispatchEvent(new Event('change')));
        };""", Base64.getEncoder().encodeToString(png));
    }

    /** Rests the pointer there. */
    public void pointAt(String xpath) {
        new Actions(driver).moveToElement(find(xpath)).perform();
    }

    /** In a Tasklist form. It leaves the field, since the form takes typed text only after a delay or on leaving. */
    public void giveReason(String text) {
        find("//textarea[not(@readonly)]").sendKeys(text + "\t");
    }

    /** As if the server had been restarted. */
    public void forgetCookies() {
        driver.executeCdpCommand("Network.clearBrowserCookies", Map.of());
    }

    /** To whatever has the focus. */
    public void pressKeys(CharSequence... keys) {
        driver.switchTo().activeElement().sendKeys(keys);
    }

    /** The tag and the text of whatever has the focus, such as "BUTTON Confirm". */
    public String focused() {
        return run("done(document.activeElement.tagName + ' ' + document.activeElement.innerText)")
                .toString();
    }

    public void paste(String xpath, String text) {
        driver.executeScript("""
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', arguments[1]);
        arguments[0].dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true}));""", find(xpath), text);
    }

    /** The next request that changes something at such an address reaches Baton, and its answer does not come back. */
    public void loseNextAnswer(String partOfTheAddress) {
        driver.executeScript("""
        const [real, part] = [fetch, arguments[0]];
        window.fetch = (address, options) => String(address).includes(part) && options.method !== 'GET'
            ? real(address, options).then(() => { window.fetch = real; throw new TypeError('lost'); }) : real(address, options);""", partOfTheAddress);
    }
}
