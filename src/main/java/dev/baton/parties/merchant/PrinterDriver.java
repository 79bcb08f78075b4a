package dev.baton.parties.merchant;

import dev.baton.core.Sentence;
import io.swagger.v3.oas.annotations.media.Schema;

/** A way of reaching printers. Every bean of this type can be chosen when a printer is set up. */
public interface PrinterDriver {

    Description description();

    /**
     * What set-up shows of a driver.
     *
     * @param name the value of a printer's {@code driver}, in upper case
     * @param address which of a printer's fields the driver needs
     * @param ready false for a cloud whose account is not in the settings
     */
    @Schema(name = "PrinterDriverDescription")
    record Description(String name, Sentence title, Address address, boolean ready) {}

    @Schema(name = "PrinterAddress")
    enum Address {
        NONE,
        HOST,
        SERIAL
    }
}
