package dev.baton.parties.merchant;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import dev.baton.core.Code;
import dev.baton.core.Refusal;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.Fields;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The drivers that a printer can have. */
@Component
public class PrinterDrivers {

    /** It has no bean, because the merchant's app fetches the tickets. */
    public static final PrinterDriver.Description PULL = new PrinterDriver.Description(
            "PULL", new Bilingual("商家应用来取", "The merchant's app fetches"), PrinterDriver.Address.NONE, true);

    private final List<PrinterDriver.Description> all;
    private final List<PrinterDriver> drivers;

    PrinterDrivers(List<PrinterDriver> drivers) {
        this.drivers = drivers;
        this.all = Stream.concat(Stream.of(PULL), drivers.stream().map(PrinterDriver::description))
                .sorted(Comparator.comparing(PrinterDriver.Description::address)
                        .thenComparing(PrinterDriver.Description::name))
                .toList();
    }

    public List<PrinterDriver.Description> all() {
        return all;
    }

    public List<String> names() {
        return all.stream().map(PrinterDriver.Description::name).toList();
    }

    void bind(Printer printer, String key) {
        PrinterDriver driver = drivers.stream()
                .filter(each -> each.description().name().equals(printer.driver()) && printer.serial() != null)
                .findAny()
                .orElseThrow(() -> Refusal.invalid("key", "只适用于云打印机", "is only for a cloud printer"));
        try {
            driver.bind(requireNonNull(printer.serial()), TypedInput.tidy(key));
        } catch (IOException noAnswer) {
            throw Code.UNAVAILABLE.because("云打印没有答复，请稍后重试", "The printer's cloud does not answer; try again shortly");
        }
    }

    PrinterDriver.Description named(String typed) {
        return all.stream()
                .filter(driver -> TypedInput.same(driver.name(), typed))
                .findAny()
                .orElseThrow(() -> Refusal.invalid("driver", Fields.oneOf(names())));
    }
}
