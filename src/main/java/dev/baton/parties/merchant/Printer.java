package dev.baton.parties.merchant;

import dev.baton.core.Editable;
import dev.baton.core.Id;
import org.jspecify.annotations.Nullable;

/**
 * One of a merchant's printers. Its id is theirs alone.
 *
 * @param driver the name of a {@link PrinterDriver}
 * @param columns half-width characters in a line: 32 on 58 mm paper, 48 or 42 on 80 mm
 * @param host with {@code port} and {@code proof}, for ESCPOS
 * @param serial for a cloud
 */
public record Printer(
        Id merchantId,
        Id id,
        String driver,
        int columns,
        @Nullable String host,
        int port,
        Proof proof,
        @Nullable String serial,
        boolean enabled,
        boolean cancelSlips)
        implements Editable {

    /** What counts as a sheet of paper. */
    public enum Proof {
        /** The printer names the job once it has printed it. */
        PROCESS_ID,
        /** Weaker: the printer has read the job and still has paper. For models that know no process id. */
        PAPER_SENSOR,
        /** For a printer that never answers: a ticket is done once its bytes were taken. */
        NONE
    }
}
