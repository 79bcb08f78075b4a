package dev.baton.support;

import dev.baton.core.Bilingual;
import dev.baton.print.driver.CallingCloud;
import dev.baton.print.driver.Cause;
import dev.baton.print.paper.Layout;
import java.util.Map;
import java.util.Optional;
import org.camunda.bpm.engine.runtime.Job;
import org.springframework.boot.actuate.metrics.http.Outcome;

/** All that a new printer cloud needs. It names each job after its printer, and takes any callback. */
public final class SecondCloud implements CallingCloud {
    @Override
    public String name() {
        return "SECOND";
    }

    @Override
    public Bilingual title() {
        return new Bilingual("第二云", "Second cloud");
    }

    @Override
    public String markup(Layout.Copy copy, int columns) {
        return copy.on(columns).text();
    }

    @Override
    public boolean hasAccount() {
        return true;
    }

    @Override
    public int maxBytes() {
        return 5_000;
    }

    @Override
    public Optional<Cause> statusOf(String serial) {
        return Optional.empty();
    }

    @Override
    public Outcome post(Job job, String serial, String markup) {
        return new Queued(serial + "_0");
    }

    @Override
    public Optional<JobState> stateOf(Posted job) {
        return Optional.empty();
    }

    @Override
    public News readCallback(Map<String, String> form) {
        return new HasPrinted(form.get("job"));
    }

    @Override
    public String callbackReply() {
        return "thanks";
    }
}
