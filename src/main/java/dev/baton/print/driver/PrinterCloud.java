package dev.baton.print.driver;

import dev.baton.core.Sentence;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A vendor's cloud, which queues jobs for printers that it knows by serial number. A bean of this type appears in
 * set-up and gets the route {@code /callbacks/<name>}.
 */
public interface PrinterCloud extends Driver {

    /**
     * What a callback said.
     *
     * @param printedJob the cloud's id of the job, or null if the callback does not report a printed one
     * @param reply the text that the cloud expects in return
     */
    record Report(@Nullable String printedJob, String reply) {}

    /** In upper case. It is stored with printers and jobs, so it never changes. */
    String name();

    Sentence title();

    /** Returns why the job should not be posted now, if there is a reason. Must not print anything. */
    Optional<Outcome> check(Job job);

    /** Posts the job once. Returns {@link NotSent} only if it is certain that the cloud did not take it. */
    Outcome post(Job job);

    /** Empty if the cloud gives no answer. False is no reason to send again, since the job may still be queued. */
    Optional<Boolean> hasPrinted(String vendorId);

    /** Refuses a form that the cloud has not signed. */
    Report readCallback(Map<String, String> form);

    @Override
    default Description description() {
        return new Description(name(), title(), Address.SERIAL);
    }

    @Override
    default Outcome print(Job job, BooleanSupplier handOver) {
        return check(job).orElseGet(() -> handOver.getAsBoolean() ? post(job) : new NotWanted());
    }
}
