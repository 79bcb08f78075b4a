package dev.baton.print;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.baton.core.Bilingual;
import dev.baton.core.Id;
import dev.baton.parties.merchant.Printer;
import dev.baton.print.driver.Cause;
import dev.baton.print.paper.Layout;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A request to print one ticket once on one printer. Lock its row before changing the task.
 *
 * @param originalTaskId the task that this one reprints
 * @param sentAt null as long as the ticket cannot have been printed
 */
public record PrintTask(
        String taskId,
        Status status,
        Id merchantId,
        String orderNo,

        @Schema(description = "False where the order is the merchant's own")
        boolean inBaton,

        Id printerId,
        @Nullable String originalTaskId,
        @Nullable Cause cause,
        @Nullable Instant sentAt,
        Instant expiresAt,
        Instant createdAt,

        @Schema(description = "When a booked order's ticket may be printed") @Nullable Instant dueAt,

        @Schema(description = "How an ESC/POS printer confirmed it. For a test, the best proof that the printer gives")
        Printer.@Nullable Proof proof,

        @JsonIgnore Layout.Kind kind,
        @JsonIgnore @Nullable String diagram,
        @JsonIgnore @Nullable String interimWait,
        @JsonIgnore long position,
        @JsonIgnore long ticketId,
        @JsonIgnore @Nullable String cloud,
        @JsonIgnore @Nullable String vendorId,
        @JsonIgnore Instant deadline) {

    @Schema(name = "PrintStatus")
    public enum Status {
        PENDING("该小票尚未打印", "This ticket is not printed yet"),
        UNKNOWN("该小票是否打出尚不清楚", "Whether this ticket was printed is unknown"),
        CONFIRMED("该小票已打印", "This ticket has been printed"),
        NOT_PRINTED("该小票未打印", "This ticket was not printed");

        private final Bilingual text;

        Status(String zh, String en) {
            this.text = new Bilingual(zh, en);
        }

        public Bilingual text() {
            return text;
        }

        public boolean isFinal() {
            return this == CONFIRMED || this == NOT_PRINTED;
        }
    }

    @Schema(name = "PrintPurpose")
    public enum Purpose {
        ORIGINAL,
        REPRINT,
        CANCELLATION,
        TEST
    }

    @JsonProperty
    public Purpose purpose() {
        return switch (kind) {
            case ORDER -> originalTaskId == null ? Purpose.ORIGINAL : Purpose.REPRINT;
            case CANCELLATION -> Purpose.CANCELLATION;
            case TEST -> Purpose.TEST;
        };
    }

    /** The cause in words. */
    @JsonProperty
    public @Nullable Bilingual explanation() {
        return cause == null ? null : cause.text();
    }

    public boolean awaitsItsPrinter() {
        return status == Status.PENDING && sentAt == null;
    }

    /**
     * A task that was sent and then given up may still be on paper: it may have been replaced without proof, or a cloud
     * may yet print it.
     */
    boolean mayBeOnPaper() {
        return status == Status.NOT_PRINTED
                ? sentAt != null && (cause == Cause.REPLACED || cloud != null)
                : !awaitsItsPrinter();
    }

    /** Its id as a cloud takes it. */
    public String key() {
        return taskId.replace("-", "");
    }
}
