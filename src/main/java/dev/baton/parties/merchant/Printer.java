package dev.baton.parties.merchant;

import dev.baton.core.Id;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/**
 * One of a merchant's printers. Its id is theirs alone.
 *
 * @param columns half-width characters in a line: 32 on 58 mm paper, 48 or 42 on 80 mm
 * @param host with {@code port} and {@code proof}, for ESCPOS
 * @param serial for FEIE
 */
public record Printer(
        Id merchantId,
        Id id,
        Driver driver,
        int columns,
        @Nullable String host,
        int port,
        Proof proof,
        @Nullable String serial,
        boolean enabled) {

    @Schema(name = "PrinterDriver")
    public enum Driver {
        PULL,
        ESCPOS,
        FEIE
    }

    /** What counts as a sheet of paper. */
    public enum Proof {
        /** The printer names the job once it has printed it. */
        PROCESS_ID,
        /** Weaker: the printer has read the job and still has paper. For models that know no process id. */
        PAPER_SENSOR
    }
}
