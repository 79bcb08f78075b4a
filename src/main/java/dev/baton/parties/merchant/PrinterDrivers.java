package dev.baton.parties.merchant;

import dev.baton.core.Refusal;
import dev.baton.core.Sentence;
import dev.baton.core.TypedInput;
import dev.baton.platform.support.Fields;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** The drivers that a printer can have. */
@Component
public class PrinterDrivers {

    /** It has no bean, because the merchant's app fetches the tickets. */
    public static final PrinterDriver.Description PULL = new PrinterDriver.Description(
            "PULL", new Sentence("商家应用来取", "The merchant's app fetches"), PrinterDriver.Address.NONE, true);

    private final List<PrinterDriver.Description> all;

    PrinterDrivers(List<PrinterDriver> drivers) {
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

    PrinterDriver.Description named(String typed) {
        return all.stream()
                .filter(driver -> TypedInput.same(driver.name(), typed))
                .findAny()
                .orElseThrow(() -> Refusal.invalid("driver", Fields.oneOf(names())));
    }
}
