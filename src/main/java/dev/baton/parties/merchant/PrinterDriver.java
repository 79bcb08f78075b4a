package dev.baton.parties.merchant;

import dev.baton.core.Bilingual;
import dev.baton.core.Refusal;
import io.swagger.v3.oas.annotations.media.Schema;
import java.io.IOException;

/** A way of reaching printers. Every bean of this type can be chosen when a printer is set up. */
public interface PrinterDriver {

    Description description();

    /** Adds a printer to the operator's account at its cloud, or refuses its key. */
    default void bind(String serial, String key) throws IOException {
        throw Refusal.invalid(
                "key", "不适用于这种驱动，请在厂商后台添加打印机", "is not for this driver; add the printer in the vendor's console");
    }

    /**
     * What set-up shows of a driver.
     *
     * @param name the value of a printer's {@code driver}, in upper case
     * @param address which of a printer's fields the driver needs
     * @param ready false for a cloud whose account is not in the settings
     * @param takesAKey whether a printer is added to the account with the key on its label
     */
    @Schema(name = "PrinterDriverDescription")
    record Description(String name, Bilingual title, Address address, boolean ready, boolean takesAKey) {
        public Description(String name, Bilingual title, Address address, boolean ready) {
            this(name, title, address, ready, false);
        }
    }

    @Schema(name = "PrinterAddress")
    enum Address {
        NONE,
        HOST,
        SERIAL
    }
}
