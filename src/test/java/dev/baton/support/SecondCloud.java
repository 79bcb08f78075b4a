package dev.baton.support;

import dev.baton.core.Sentence;
import dev.baton.print.driver.PrinterCloud;
import java.util.Map;
import java.util.Optional;

/** All that a new printer cloud needs. It names each job after its printer, and takes any callback. */
public final class SecondCloud implements PrinterCloud {
    @Override
    public String name() {
        return "SECOND";
    }

    @Override
    public Sentence title() {
        return new Sentence("第二云", "Second cloud");
    }

    @Override
    public Optional<Outcome> check(Job job) {
        return Optional.empty();
    }

    @Override
    public Outcome post(Job job) {
        return new Queued(job.printer().serial() + "_0");
    }

    @Override
    public Optional<Boolean> hasPrinted(String vendorId) {
        return Optional.empty();
    }

    @Override
    public Report readCallback(Map<String, String> form) {
        return new Report(form.get("job"), "thanks");
    }
}
