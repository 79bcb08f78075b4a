package dev.baton.print.driver;

import static java.util.Objects.requireNonNull;

import dev.baton.core.Bilingual;
import dev.baton.parties.merchant.Printer;
import dev.baton.print.paper.Layout;
import java.io.IOException;
import java.net.ConnectException;
import java.net.http.HttpConnectTimeoutException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.camunda.bpm.engine.runtime.Job;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.actuate.metrics.http.Outcome;

/**
 * A vendor's cloud, which queues jobs for printers that it knows by serial number. A bean of this type appears in
 * set-up.
 */
public interface PrinterCloud extends Driver {
    /** A job that was posted. {@code vendorId} is null if the cloud's reply was lost. */
    record Posted(String serial, String key, @Nullable String vendorId) {}

    enum JobState {
        /** No reason to send it again, since it may still print. */
        QUEUED,
        PRINTED,
        CANCELLED;

        /** For a cloud that answers only true or false. */
        public static JobState of(String printed) {
            return Boolean.parseBoolean(printed) ? PRINTED : QUEUED;
        }
    }

    /** In upper case. It is stored with printers and jobs, so it never changes. */
    String name();

    Bilingual title();

    /** Whether the settings name an account. Set-up offers no cloud without one. */
    boolean hasAccount();

    /** The sheet in the cloud's own markup, with everyone's text escaped. */
    String markup(Layout.Copy copy, int columns);

    /** The most markup that a job may have, in UTF-8. */
    int maxBytes();

    /** Empty if the printer is ready. */
    Optional<Cause> statusOf(String serial) throws IOException;

    /** Posts the job once. Returns {@link NotSent} only if it is certain that the cloud did not take it. */
    Outcome post(Job job, String serial, String markup) throws IOException;

    /** Empty if the cloud does not say. */
    Optional<JobState> stateOf(Posted job) throws IOException;

    /** Whether {@link #stateOf} needs no vendor's id. */
    default boolean findsJobsByKey() {
        return false;
    }

    /** Takes a job that Baton has given up out of the cloud's queue, where that is possible. */
    default void cancel(Posted job) throws IOException {}

    @Override
    default Description description() {
        return new Description(name(), title(), Address.SERIAL, hasAccount(), takesAKey());
    }

    /** Whether it implements {@link #bind}. */
    default boolean takesAKey() {
        return false;
    }

    @Override
    default Optional<Cause> whyNotReady(Printer printer, boolean answersStatus) {
        try {
            return statusOf(requireNonNull(printer.serial()));
        } catch (IOException noAnswer) {
            return Optional.of(Cause.NO_CONNECTION);
        }
    }

    /**
     * Asks first, since a cloud would queue a job for a printer that is off, and then nobody could say what became of
     * it.
     */
    @Override
    default Outcome print(Job job, BooleanSupplier handOver) {
        String markup = markup(job.copy(), job.printer().columns());
        if (markup.getBytes(StandardCharsets.UTF_8).length > maxBytes()) {
            return new Impossible(Cause.TOO_LONG);
        }
        Optional<Cause> notReady = whyNotReady(job.printer(), true);
        if (notReady.isPresent()) {
            return new NotSent(notReady.get());
        }
        try {
            return handOver.getAsBoolean()
                    ? post(job, requireNonNull(job.printer().serial()), markup)
                    : new NotWanted();
        } catch (ConnectException | HttpConnectTimeoutException neverConnected) {
            return new NotSent(Cause.NO_CONNECTION);
        } catch (IOException lost) {
            return new Unknown(Cause.CONNECTION_LOST);
        }
    }
}
