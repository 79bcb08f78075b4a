package dev.baton.support;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.baton.sample.client.Client;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** A printer behind a stand-in cloud, which a test sets up and watches. */
public final class CloudPrinter {
    /** A job that the cloud has queued. */
    public record Job(String id, Map<String, String> form) {}

    public enum State {
        OFFLINE(0),
        ONLINE(1),
        NO_PAPER(2);

        /** Yilianyun and Xpyun agree on these. */
        final int code;

        State(int code) {
            this.code = code;
        }
    }

    public final String serial = Town.unique("SN");
    public final List<Job> jobs = new CopyOnWriteArrayList<>();
    public final List<String> cancelled = new CopyOnWriteArrayList<>();
    public final AtomicInteger stateQueries = new AtomicInteger();
    public volatile State state = State.ONLINE;

    /** What the cloud says of its jobs. Null makes that query fail. */
    public volatile Boolean printed = false;

    public volatile int refusal;
    /** Someone has cancelled its jobs in the vendor's console. */
    public volatile boolean cancelledThere;
    /** While it is set, the printer belongs to no account, and this key binds it. */
    public volatile String unboundKey;

    public volatile boolean losesTheReply;
    public volatile Consumer<Job> beforeReply = job -> {};

    private final String driver;

    CloudPrinter(String driver) {
        this.driver = driver;
    }

    public ObjectNode settings() {
        return Client.json("driver", driver, "serial", serial);
    }

    /** Empty if the reply is to be lost. */
    Optional<Job> queue(String id, Map<String, String> form) {
        var job = new Job(id, form);
        jobs.add(job);
        beforeReply.accept(job);
        return losesTheReply ? Optional.empty() : Optional.of(job);
    }
}
